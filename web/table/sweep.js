// Leaves a finished trick in sight, and then sweeps it to its winner. The host waits as long.
import { observed } from "../browser/reactive.js";
import { gather } from "./motion.js";

export class Sweep {
  /** The trick that has just been won is still on the felt. */
  showing = false;
  #timer = 0;
  #sweepNow = () => {};
  #root;
  #onSweep;
  #onGone;

  /** @param {ParentNode} root @param {() => unknown} onSweep @param {() => unknown} onGone */
  constructor(root, onSweep, onGone) {
    this.#onSweep = onSweep;
    this.#onGone = onGone;
    this.#root = root;
    observed(this);
  }

  /** @param {string} winner or "" if there is no trick to show @param {{hold: number, flight: number}} pace */
  start(winner, { hold, flight }) {
    clearTimeout(this.#timer);
    this.#sweepNow = () => {};
    this.showing = Boolean(winner && hold);
    if (!this.showing) return;
    this.#sweepNow = () => {
      clearTimeout(this.#timer);
      this.#sweepNow = () => {};
      this.#onSweep();
      gather(this.#root, winner, flight);
      this.#timer = self.setTimeout(() => {
        this.showing = false;
        this.#onGone();
      }, flight);
    };
    this.#timer = self.setTimeout(() => this.#sweepNow(), hold);
  }

  hurry() {
    this.#sweepNow();
  }
}
