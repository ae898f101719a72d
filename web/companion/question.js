// The question that is being put to the adviser. It is kept, so that a reload loses no card.
import { observed } from "../browser/reactive.js";
import { attempt } from "../line/line.js";
import { parse } from "../storage/shapes.js";

/** @import { Asked, AskedForm } from "../line/protocol.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Preferences } from "../storage/preferences.js" */

export const NO_AUCTION = { dealer: "", calls: [], scores: [], trump: "" };

export class Question {
  /** @type {Asked} */
  asked = { rules: "", cards: [], ...NO_AUCTION };
  /** @type {AskedForm | null} */
  form = null;
  #parts;

  /** @param {{engine: Engine, preferences: Preferences}} parts */
  constructor(parts) {
    this.#parts = parts;
    observed(this);
  }

  /** The last one, if the engine can read it. @param {string} rules for a new one */
  async recall(rules) {
    const { stored, values } = this.#parts.preferences;
    const { asked: last, style } = parse(String(stored.lastQuestion)) ?? {};
    if (last && style !== values.style) last.scores = []; // which would be read ten times out
    const isSound =
      last?.cards?.length && (await attempt(this.#parts.engine.ask("question_form", { asked: last })));
    await this.change(isSound ? last : { rules, cards: [], ...NO_AUCTION });
  }

  /** @param {Partial<Asked>} change */
  async change(change) {
    const asked = { ...this.asked, trump: "", ...change };
    this.asked = asked;
    const { preferences } = this.#parts;
    preferences.remember({ lastQuestion: JSON.stringify({ asked, style: preferences.values.style }) });
    const form = await this.#parts.engine.ask("question_form", { asked });
    if (asked === this.asked) this.form = form;
  }

  /** @param {string} card */
  held(card) {
    return this.asked.cards.filter((each) => each === card).length;
  }

  /** Adds a copy; or, once all are held, takes them away. @param {string} card */
  tap(card) {
    const { cards } = this.asked;
    const hasAll = this.held(card) >= (this.form?.copies ?? 1);
    return this.change({ cards: hasAll ? cards.filter((each) => each !== card) : [...cards, card] });
  }

  /** What was said after it no longer stands. @param {number} turn @param {number} amount -1 to unsay it */
  call(turn, amount) {
    const before = this.form?.calls.slice(0, turn).map((row) => row.amount) ?? [];
    return this.change({ calls: amount < 0 ? before : [...before, amount] });
  }
}
