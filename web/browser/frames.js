// A browser that has been idle paints as soon as the page changes, and lays it out in the same task. Just after
// a frame it waits for the next, so drawing, laying out and painting are three short tasks and not one long one.

const NO_FRAME = 40; // milliseconds, after which none is coming

/** @param {() => void} work */
export function beforeTheFrame(work) {
  if ("scheduler" in self) self.scheduler.postTask(work, { priority: "user-blocking" });
  else setTimeout(work);
}

/** @returns {Promise<void>} */
export const nextTask = () => new Promise((done) => beforeTheFrame(done));

/** @returns {Promise<void>} */
const aFrame = () =>
  new Promise((done) => {
    setTimeout(done, NO_FRAME);
    requestAnimationFrame(() => beforeTheFrame(done));
  });

let lastFrame = 0;

/** In milliseconds, since the last frame that was waited for. */
export const sinceAFrame = () => performance.now() - lastFrame;

export async function afterAFrame() {
  if (!document.hidden && "scheduler" in self) await aFrame();
  lastFrame = performance.now();
}
