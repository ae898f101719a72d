// The daily deals as they are stored: for each day, the first try at each hand.

/** @import { DailyHand, DailyTry, Mark } from "../line/protocol.js" */
/** @import { Store } from "./store.js" */
/** `onTheDay` if it was not begun on a later one. An `erased` one is left out of Progress.
 * @typedef {{moves: string, over: boolean, onTheDay: boolean, when: number, mark?: Mark,
 *   marked?: {form: string, rules: string}, erased?: boolean}} Try */
/** By deck and number, such as "single 1". @typedef {Record<string, Try>} Day */

export const DECKS = /** @type {const} */ (["single", "double"]);
export const NUMBERS = [1, 2, 3];

/** As the calendar on the wall has it, such as "2027-01-31". @param {Date} date */
export const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/** At noon, which no change of the clocks moves to another day. @param {string} day @param {number} [later] days */
export function dateOf(day, later = 0) {
  const [year, month, date] = day.split("-").map(Number);
  return new Date(year, month - 1, date + later, 12);
}

/** @param {string} day @returns {DailyHand[]} */
const handsOf = (day) => DECKS.flatMap((deck) => NUMBERS.map((number) => ({ day, deck, number })));

export class Dailies {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string} day @returns {Day} */
  #read(day) {
    this.#store.written;
    return this.#store.read(`daily:${day}`) ?? {};
  }

  /** @param {DailyHand} hand @returns {Try | undefined} */
  tryAt({ day, deck, number }) {
    return this.#read(day)[`${deck} ${number}`];
  }

  /** @returns {(Try & {hand: DailyHand})[]} */
  get all() {
    const days = this.#store.keys("daily").map((key) => key.slice("daily:".length));
    return days.flatMap(handsOf).flatMap((hand) => {
      const kept = this.tryAt(hand);
      return kept ? [{ ...kept, hand }] : [];
    });
  }

  /** @param {DailyHand} hand @param {Try} kept */
  #write({ day, deck, number }, kept) {
    this.#store.write(`daily:${day}`, { ...this.#read(day), [`${deck} ${number}`]: kept });
  }

  /** A try only ever goes on: one that went another way, in another tab or on another device, is not the first.
   * @param {DailyHand} hand @param {Try} later @returns {boolean} whether anything was new */
  add(hand, later) {
    const kept = this.tryAt(hand);
    const goesOn =
      kept &&
      later.moves.startsWith(kept.moves) &&
      (later.moves !== kept.moves || (later.mark && !kept.mark));
    if (!kept || goesOn) this.#write(hand, { ...kept, ...later, onTheDay: kept?.onTheDay ?? later.onTheDay });
    return Boolean(!kept || goesOn);
  }

  /** From a backup. @param {string} day @param {Day} tries @returns {boolean} whether anything was new */
  addDay(day, tries) {
    const added = handsOf(day).map((hand) => {
      const later = tries[`${hand.deck} ${hand.number}`];
      return later && this.add(hand, later);
    });
    return added.some(Boolean);
  }

  /** @param {DailyTry} daily @param {boolean} over */
  keep({ hand, moves }, over) {
    this.add(hand, { moves, over, onTheDay: dayOf(new Date()) <= hand.day, when: Date.now() });
  }

  /** The calendar keeps its days. */
  erase() {
    for (const { hand, ...kept } of this.all) if (kept.over) this.#write(hand, { ...kept, erased: true });
  }

  /** How far a day has come, in whichever deck has come furthest. Three hands that were begun on the day count
   * towards the streak, even if midnight came first.
   * @param {string} day @returns {"" | "begun" | "late" | "kept"} */
  standing(day) {
    const sets = DECKS.map((deck) => NUMBERS.map((number) => this.tryAt({ day, deck, number })));
    const whole = sets.filter((tries) => tries.every((each) => each?.over));
    if (whole.length) return whole.flat().some((each) => each?.onTheDay) ? "kept" : "late";
    return sets.flat().some(Boolean) ? "begun" : "";
  }

  /** Days in a row. Today does not break it until it is over. @param {string} today */
  streak(today) {
    const isKept = (/** @type {number} */ ago) => this.standing(dayOf(dateOf(today, -ago))) === "kept";
    let ago = 1;
    while (isKept(ago)) ago += 1;
    return ago - 1 + Number(isKept(0));
  }
}
