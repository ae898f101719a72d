// The aids at one table: the hint, a move that the coach has questioned, and the open panel.

/** @import { Flow } from "./play.js" */
/** @import { Hint } from "../line/protocol.js" */
/** @typedef {"meld" | "counter" | "analyze" | "hands"} PanelName */

export class Aids {
  /** @type {Hint | null} */
  hint = null;
  /** The person's move, held while they weigh it against the hint. */
  questioned = "";
  /** What is being worked out. */
  pending = "";
  /** @type {{name: PanelName, data: any} | null} */
  panel = null;
  /** Cards in the hand that a meld lights up. @type {readonly string[]} */
  lit = [];
  /** The card counter also shows what is known about each seat. */
  deducing = false;

  /** @param {Flow} flow */
  constructor(flow) {
    this.flow = flow;
  }

  /** @param {string} name */
  has(name) {
    return this.flow.state.aids.includes(name) && !this.flow.busy;
  }

  get #mode() {
    const { app, state } = this.flow;
    return !state.aids.includes("hint") ? "" : state.save.lesson ? "always" : app.settings.hints;
  }

  /** The position has changed. */
  clear() {
    Object.assign(this, { hint: null, questioned: "", pending: "", panel: null, lit: [] });
  }

  /** The position is on the table. */
  arrive() {
    if (this.#mode === "always" && !this.hint && !this.pending) this.askHint(false);
  }

  /** @param {string} name @param {object} [fields] @returns {Promise<any>} undefined if it came too late */
  async #ask(name, fields) {
    const { flow } = this;
    this.pending = name;
    flow.app.draw();
    const answer = await flow.ask(name, fields);
    if (this.pending === name) this.pending = "";
    if (answer !== undefined && !flow.state.save.aided) {
      flow.state.save.aided = true;
      flow.app.saves.save(flow);
    }
    flow.app.draw();
    return answer;
  }

  /** @param {boolean} [ready] whether to lift its cards, ready to be sent */
  async askHint(ready = true) {
    const { flow } = this;
    /** @type {Hint | undefined} */
    const hint = this.hint ?? (await this.#ask("hint"));
    if (!hint) return;
    this.hint = hint;
    const step = flow.state.prompt.bids.findIndex(({ action }) => action === hint.action);
    if (step >= 0 && (ready || !flow.bidStep)) flow.bidStep = step; // never over the person's own choice
    if (ready && flow.state.prompt.selection) flow.lift(hint.cards);
    Object.assign(flow, { notice: "", doubtful: null });
    flow.app.announce(hint.reason);
    flow.app.draw();
  }

  /** Whether a move may go ahead. If the coach questions it, it waits. @param {string} action */
  async allows(action) {
    if (this.#mode !== "differs" || this.questioned || this.hint) return true;
    if (this.pending === "check") return false;
    const hint = await this.#ask("check", { action });
    if (!hint) return hint === null;
    Object.assign(this, { hint, questioned: action });
    this.flow.app.announce(hint.reason);
    this.flow.app.draw(true);
    return false;
  }

  /** @param {PanelName} name @param {object} [fields] */
  async open(name, fields) {
    const { flow } = this;
    if (this.panel?.name !== name) this.panel = { name, data: null };
    const { panel } = this;
    flow.app.open(null);
    panel.data = (await this.#ask(name, fields)) ?? panel.data;
    if (panel === this.panel && !panel.data) this.close();
    flow.app.draw();
  }

  close() {
    Object.assign(this, { panel: null, lit: [] });
    this.flow.app.draw();
    this.flow.proceed();
  }

  /** @param {readonly string[]} cards */
  light(cards) {
    this.lit = this.lit === cards ? [] : cards;
    this.flow.app.draw();
  }
}

/** The places in a hand of these cards, a copy for each time that one is named.
 * @param {{card: string}[]} hand @param {readonly string[]} cards */
export function placesOf(hand, cards) {
  /** @type {number[]} */
  const places = [];
  for (const wanted of cards)
    places.push(hand.findIndex(({ card }, at) => card === wanted && !places.includes(at)));
  return places.filter((place) => place >= 0);
}
