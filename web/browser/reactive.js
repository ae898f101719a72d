// State that is drawn again whenever it changes, so that nothing has to ask for a drawing.
import { effect, signal } from "@preact/signals-core";

/** Makes each of a model's fields a signal. A list or a map is replaced, never changed in place.
 * @template {object} T @param {T} model @returns {T} */
export function observed(model) {
  for (const [key, first] of Object.entries(model)) {
    const field = signal(first);
    Object.defineProperty(model, key, {
      get: () => field.value,
      set(value) {
        field.value = value;
      },
    });
  }
  return model;
}

/** Draws once for any number of changes to what the last drawing read. */
export class Drawing {
  #stale = false;
  #underWay = false;
  /** @type {(() => void)[]} */
  #watches = [];
  #draw;
  #pace;

  /** @param {() => void} draw @param {(work: () => void) => void} pace does the work now, or later */
  constructor(draw, pace) {
    this.#draw = draw;
    this.#pace = pace;
  }

  now() {
    // To remove a field that is being typed in fires its events, in the middle of a drawing.
    if (this.#underWay) return this.#soon();
    for (const unwatch of this.#watches.splice(0)) unwatch();
    this.#stale = false;
    this.add(this.#draw);
  }

  /** What this work reads counts as read by the last drawing. @param {() => void} work */
  add(work) {
    if (this.#underWay) return work();
    let drawn = false;
    const unwatch = effect(() => {
      if (drawn) return this.#soon();
      drawn = true;
      this.#underWay = true;
      try {
        work();
      } finally {
        this.#underWay = false;
      }
    });
    this.#watches.push(unwatch);
  }

  /** For a script that will look at the table before the next drawing is due. */
  catchUp() {
    if (this.#stale) this.now();
  }

  #soon() {
    this.#stale = true;
    queueMicrotask(() => this.#pace(() => this.catchUp()));
  }
}
