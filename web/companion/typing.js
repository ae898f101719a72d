// A hand that is being typed on the score pad: which cell the keys go to, and where Next leads.
import { observed } from "../browser/reactive.js";
import { afterKey } from "../parts/keypad.js";

/** @import { PadDraft, PadForm } from "../line/protocol.js" */
/** @import { Dialogs } from "../shell/dialogs.js" */
/** @import { OpenPad } from "./open-pad.js" */

export class Typing {
  /** @type {PadForm | null} */
  form = null;
  cell = "";
  /** The first key in a cell takes the place of what it held. */
  #isFresh = true;
  /** What a tap does depends on the form, so each waits for the last one's. @type {Promise<unknown>} */
  #taps = Promise.resolve();
  #pad;
  #dialogs;

  /** @param {PadDraft} draft @param {number | null} at the hand that is being corrected
   * @param {{pad: OpenPad, dialogs: Dialogs}} parts */
  constructor(draft, at, { pad, dialogs }) {
    this.#pad = pad;
    this.#dialogs = dialogs;
    this.draft = draft;
    this.at = at;
    observed(this);
  }

  /** @param {() => unknown} work */
  #inTurn(work) {
    this.#taps = this.#taps.then(() => this.#dialogs.guard(Promise.resolve().then(work)));
    return this.#taps;
  }

  /** @param {Partial<PadDraft>} change */
  async #change(change) {
    this.draft = { ...this.draft, ...change };
    if (this.at === null) this.#pad.keepDraft(this.draft);
    this.#dialogs.tell(null);
    this.form = await this.#pad.form(this.draft, this.at);
    if (!this.form.cells.includes(this.cell)) this.#goTo(this.#blanks[0] ?? this.form.cells[0]);
  }

  /** @param {string} figure */
  #put(figure) {
    const exact = this.draft.exact.filter((cell) => cell !== this.cell);
    return this.#change({ figures: { ...this.draft.figures, [this.cell]: figure }, exact });
  }

  /** @param {string} cell */
  #goTo(cell) {
    this.cell = cell;
    this.#isFresh = true;
  }

  /** From the next cell on, and round again. */
  get #blanks() {
    const { cells = [], filled = {} } = this.form ?? {};
    const next = cells.indexOf(this.cell) + 1;
    const inTurn = [...cells.slice(next), ...cells.slice(0, next)];
    return inTurn.filter((cell) => !this.draft.figures[cell] && !filled[cell]);
  }

  begin() {
    return this.#inTurn(() => this.#change({}));
  }

  /** @param {string} cell */
  choose(cell) {
    return this.#inTurn(() => this.#goTo(cell));
  }

  /** @param {string} key */
  press(key) {
    return this.#inTurn(() => {
      const [next] = this.#blanks;
      const isFull = !this.#isFresh && this.form?.full.includes(this.cell);
      if (isFull && next && /[1-9]/.test(key)) this.#goTo(next); // which saves a tap on Next
      const typed = this.#isFresh && key !== "Backspace" ? "" : (this.draft.figures[this.cell] ?? "");
      this.#isFresh = false;
      return this.#put(afterKey(typed, key));
    });
  }

  /** @param {number} bidder */
  setBidder(bidder) {
    return this.#inTurn(() => this.#change({ bidder }));
  }

  /** It ends the bid, as Next would. @param {string} trump */
  setTrump(trump) {
    return this.#inTurn(async () => {
      await this.#change({ trump });
      if (this.cell === "bid" && this.draft.figures.bid) this.#goTo(this.#blanks[0] ?? this.cell);
    });
  }

  /** @param {string} mark */
  turn(mark) {
    return this.#inTurn(() => {
      const others = this.draft.marks.filter((each) => each !== mark);
      const rivals = this.form?.rivals.includes(mark) ? this.form.rivals : [];
      const isOn = others.length < this.draft.marks.length;
      return this.#change({
        marks: isOn ? others : [...others.filter((each) => !rivals.includes(each)), mark],
      });
    });
  }

  /** A meld that was tapped in by name. @param {string} figure */
  setMeld(figure) {
    return this.#inTurn(async () => {
      await this.#put(figure);
      this.#goTo(this.#blanks[0] ?? this.cell);
    });
  }

  /** To the next blank cell, or else `save`. @param {(doubts: string[]) => unknown} save */
  goOn(save) {
    return this.#inTurn(async () => {
      if (!this.form?.missing) return this.form && save(this.form.doubts);
      const hadNone = this.cell.startsWith("meld") && !this.draft.figures[this.cell];
      if (hadNone) await this.#put("0");
      const next = this.#blanks.find((cell) => cell !== this.cell);
      if (next) this.#goTo(next);
      else if (this.form.missing && !hadNone) this.#dialogs.complain(this.form.missing);
    });
  }
}
