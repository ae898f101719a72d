// The aids in use: the hint, a move that the coach has questioned, and the open panel.
import { observed } from "../browser/reactive.js";

/** @import { Advice } from "../line/protocol.js" */
/** @import { Position } from "./position.js" */
/** @typedef {"meld" | "counter" | "analyze" | "hands"} PanelName */

export class Aids {
  /** @type {Advice | null} */
  hint = null;
  /** The person's move, held while they weigh it against the hint. */
  questioned = "";
  coachThinking = false;
  /** @type {PanelName | null} */
  panel = null;
  /** The host's answer for that panel. @type {any} */
  shown = null;
  /** Cards in the hand that a meld lights up. @type {readonly string[]} */
  lit = [];
  /** The card counter also shows what is known about each seat. */
  deducing = false;
  #position;
  #settings = "";

  /** @param {Position} position */
  constructor(position) {
    this.#position = position;
    observed(this);
  }

  /** A panel stays open while the others move, and follows them. */
  afterMove() {
    Object.assign(this, { hint: null, questioned: "", coachThinking: false, lit: [] });
    const { aids, pause } = this.#position.state;
    if (this.panel && aids.includes(this.panel) && !pause) this.open(this.panel);
    else this.close();
  }

  /** A hint stands until the next move, unless the settings that it was given under change.
   * @param {object} settings */
  heed(settings) {
    const now = JSON.stringify(settings);
    if (now !== this.#settings && !this.questioned) this.hint = null;
    this.#settings = now;
  }

  /** @template T @param {Promise<T>} question */
  async #think(question) {
    const { revision } = this.#position.state;
    this.coachThinking = true;
    const answer = await question;
    if (revision === this.#position.state.revision) this.coachThinking = false;
    return answer;
  }

  async askHint() {
    const hint = this.hint ?? (await this.#think(this.#position.ask("hint", {})));
    if (hint) this.hint = hint;
    return hint;
  }

  /** Whether the coach lets a move go ahead. If not, it waits. @param {string} action */
  async allows(action) {
    if (this.questioned || this.hint) return true;
    if (this.coachThinking) return false;
    const hint = await this.#think(this.#position.ask("check", { action }));
    if (hint) Object.assign(this, { hint, questioned: action });
    return hint === null;
  }

  /** @param {PanelName} name @param {{action?: string}} [fields] */
  async open(name, fields = {}) {
    const { revision } = this.#position.state;
    if (this.panel !== name) Object.assign(this, { panel: name, shown: null });
    const shown = await this.#position.ask(name, fields);
    if (this.panel !== name || revision !== this.#position.state.revision) return;
    if (shown) this.shown = shown;
    else if (!this.shown) this.close();
  }

  close() {
    Object.assign(this, { panel: null, shown: null, lit: [] });
  }

  /** @param {readonly string[]} cards */
  light(cards) {
    this.lit = this.lit === cards ? [] : cards;
  }
}
