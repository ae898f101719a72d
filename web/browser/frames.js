// A browser that has been idle paints as soon as the page changes, and lays it out in the same task. Just after
// a frame it waits for the next, so drawing, laying out and painting are three short tasks and not one long one.

const NO_FRAME = 40; // milliseconds, after which none is coming

/** @param {() => void} work */
export function beforeTheFrame(work) {
  if ("scheduler" in self) self.scheduler.postTask(work, { priority: "user-blocking" });
  else setTimeout(work);
}

/** @returns {Promise<void>} */
export const afterAFrame = () =>
  new Promise((done) => {
    if (document.hidden || !("scheduler" in self)) return done();
    setTimeout(done, NO_FRAME);
    requestAnimationFrame(() => beforeTheFrame(done));
  });
