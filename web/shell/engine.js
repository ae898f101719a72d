// Whether the engine is loading, ready or has failed.
import { observed } from "../browser/reactive.js";
import { Fault } from "../line/line.js";
import { WorkerLine } from "../line/worker-line.js";

/** @import { News } from "../line/line.js" */
/** @typedef {object} Listener
 * @property {() => Promise<unknown>} prepare what must be asked before the engine counts as ready
 * @property {() => void} onReady
 * @property {() => unknown} whenFree a message waits for this
 * @property {(news: News) => void} onNews
 * @property {(fault: Fault) => void} onFault told when a ready engine dies or hangs
 * @property {() => void} onFailure told when it is given up */

export class Engine {
  /** @type {"loading" | "ready" | "error"} */
  status = "loading";
  /** It can answer, though it may still be preparing. */
  isUp = false;
  progress = 0;
  /** @type {Fault | null} */
  fault = null;
  /** @type {Promise<void> | undefined} */
  #loading;
  #line;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    const onFault = (/** @type {Fault} */ fault) => this.isReady && listener.onFault(fault);
    this.#line = new WorkerLine({ onNews: listener.onNews, onFault, whenFree: listener.whenFree });
    this.#listener = listener;
    this.ask = this.#line.ask;
    observed(this);
  }

  get isReady() {
    return this.status === "ready";
  }

  load() {
    this.#loading ??= this.#load();
    return this.#loading;
  }

  async #load() {
    Object.assign(this, { status: "loading", progress: 0, fault: null });
    try {
      await this.#line.start((progress) => {
        if (progress - this.progress >= 0.02) this.progress = progress;
      });
      this.isUp = true;
      await this.#listener.prepare();
      this.status = "ready";
      this.#listener.onReady();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (!error.intended) this.giveUp(error);
    }
  }

  /** Frees the worker. */
  unload() {
    this.#loading = undefined;
    Object.assign(this, { status: "loading", isUp: false });
    this.#line.stop();
  }

  retry() {
    this.unload();
    return this.load();
  }

  /** @param {Fault} fault */
  giveUp(fault) {
    Object.assign(this, { status: "error", isUp: false, fault });
    this.#listener.onFailure();
  }
}
