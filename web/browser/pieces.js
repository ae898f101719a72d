// A large drawing is made a piece at a time, each drawn in one task and laid out in the next. A quick device
// does them all between two frames. A slow one stops on the way, to show a frame or to answer a tap.
import { noChange } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { afterAFrame, nextTask, sinceAFrame } from "./frames.js";

/** @typedef {(view: () => unknown, goesLast?: boolean) => unknown} Piece marks what may be drawn a moment later.
 * Pieces go in the order that they are met, and those within a piece after all of those. */
/** @typedef {{place: Place, view: () => unknown, goesLast: boolean}[]} Waiting */

const FRAME_IS_DUE = 40; // milliseconds after the last

/** Where a piece goes. It keeps what it shows until its turn comes. */
class Place extends AsyncDirective {
  /** @param {Waiting} waiting @param {() => unknown} view @param {boolean} goesLast */
  render(waiting, view, goesLast) {
    waiting.push({ place: this, view, goesLast });
    return noChange;
  }
}
const placeFor = directive(Place);

/** @type {Piece} */
export const atOnce = (view) => view();

export class Pieces {
  /** @type {Waiting} */
  #waiting = [];
  /** The drawing under way. @type {object | null} */
  #current = null;
  #steps;

  /** @param {{draw: (work: () => void) => void, layOut: () => void, beforeAFrame: () => void, done: () => void}} steps */
  constructor(steps) {
    this.#steps = steps;
  }

  get areWaiting() {
    return this.#current !== null;
  }

  /** @type {Piece} */
  piece = (view, goesLast = false) => placeFor(this.#waiting, view, goesLast);

  /** Takes over from any drawing that is under way. @param {() => void} drawOutline @param {boolean} mayPause */
  begin(drawOutline, mayPause) {
    this.#waiting.length = 0;
    this.#current = {};
    drawOutline();
    this.#waiting.sort((a, b) => Number(a.goesLast) - Number(b.goesLast));
    // A browser that cannot put a task ahead of a frame would show every step.
    if (mayPause && "scheduler" in self && !document.hidden) this.#goOn(this.#current);
    else this.finish();
  }

  /** Draws all that is left, now. */
  finish() {
    if (!this.#current) return;
    while (this.#waiting.length) this.#drawNext();
    this.#current = null;
    this.#steps.done();
  }

  /** @param {object} drawing */
  async #goOn(drawing) {
    while (this.#waiting.length) {
      const isDue = sinceAFrame() > FRAME_IS_DUE;
      if (isDue) this.#steps.beforeAFrame();
      await (isDue ? afterAFrame() : nextTask());
      if (this.#current !== drawing) return;
      this.#drawNext();
      await nextTask();
      if (this.#current !== drawing) return;
      this.#steps.layOut();
    }
    this.finish();
  }

  #drawNext() {
    const [{ place, view }] = this.#waiting.splice(0, 1);
    if (place.isConnected) this.#steps.draw(() => place.setValue(view()));
  }
}
