// What a screen reader has lately been told.
import { observed } from "../browser/reactive.js";

const KEPT = 6;

export class Announcer {
  /** @type {{id: number, text: string}[]} */
  said = [];
  #count = 0;

  constructor() {
    observed(this);
  }

  /** @param {string} text */
  announce(text) {
    this.#count += 1;
    if (text) this.said = [...this.said, { id: this.#count, text }].slice(-KEPT);
  }

  /** It may have named someone's cards. */
  forget() {
    this.said = [];
  }
}
