// A chore of the worker's that waits for a lull, so that it takes nothing from a table on the move.

const LULL = 2000; // milliseconds without a request or a move

/** @type {(() => void) | undefined} */
let chore;
let timer = 0;

/** @param {() => void} work */
export function whenCalm(work) {
  chore = work;
  stir();
}

/** Call whenever there is other work. */
export function stir() {
  clearTimeout(timer);
  if (chore) timer = self.setTimeout(doChore, LULL);
}

function doChore() {
  chore?.();
  chore = undefined;
}
