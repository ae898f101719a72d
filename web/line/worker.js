// Runs the Python session in Pyodide, off the page's thread. It is bundled, so that it can be started
// from any kind of address.
import { stir } from "./calm.js";
import { getAhead, startPython } from "./starting.js";

const STARTED = JSON.stringify([{ type: "answer", value: null }]);

/** pinochle/session/session.py
 * @type {{handle: (request: string) => string, advance: () => string, delay: () => number | undefined}} */
let session;
let timer = 0;
let dueAt = Infinity;

/** @param {import("./starting.js").Boot} boot */
async function start(boot) {
  session = (await startPython(boot)).runPython("Session()");
}

/** Posts the messages of some work, and then keeps the session's time.
 * @param {() => string | Promise<string>} work @param {number} [id] of the request, if there was one */
async function run(work, id) {
  clearTimeout(timer);
  stir();
  try {
    const messages = await work();
    const delay = session.delay();
    if (id || messages !== "[]") self.postMessage({ id, messages, busy: delay !== undefined });
    const isOverdue = id && delay === 0 && dueAt <= performance.now();
    dueAt = performance.now() + (delay ?? Infinity);
    // Or a stream of requests, as from several guests' reviews, would keep the timer from ever firing.
    if (isOverdue) await advance();
    else if (delay !== undefined) timer = self.setTimeout(advance, Math.ceil(delay));
  } catch (error) {
    self.postMessage({ id, fault: String(error) });
  }
}

const advance = () => run(() => session.advance());

if (self.name) getAhead(self.name); // only the site's own page names its worker

self.onmessage = ({ data: { id, boot, request } }) =>
  run(() => (boot ? start(boot).then(() => STARTED) : session.handle(request)), id);
