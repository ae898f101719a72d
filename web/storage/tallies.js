// The statistics as they are stored: one tally for each person in each game, to which parts are only ever added.
import { outline } from "./identity.js";

/** @import { GameTally, Save, Totals } from "../line/protocol.js" */
/** @import { Saved } from "./shapes.js" */
/** @import { Store } from "./store.js" */
/** @typedef {GameTally & {erased: number, origins: string[]}} Kept */

/** @param {Save} save @param {string} [seat] of one of several people */
const keyOf = (save, seat) => `tally:${outline(save).identity}${seat ? `:${seat}` : ""}`;

/** @param {Save} save */
const keysOf = (save) => save.people.map(({ seat }) => keyOf(save, save.people.length > 1 ? seat : ""));

export class Tallies {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** Totals from before tallies had parts, by each game's `origin`. @returns {Record<string, Totals>} */
  get earlier() {
    return this.store.read("statistics") ?? {};
  }

  get all() {
    return this.store.all("tally").map(([, tally]) => tally);
  }

  /** Whether any of this game's deals has been counted. @param {Save} save */
  knows(save) {
    return keysOf(save).some((key) => Object.keys(this.store.read(key)?.parts ?? {}).length > 0);
  }

  /** Counts what has been played, unless the game has ended once, or those deals were erased.
   * @param {Save} save @param {GameTally} tally */
  count(save, tally) {
    /** @type {Kept | undefined} */
    const kept = this.store.read(keyOf(save, tally.seat));
    const parts = Object.entries(tally.parts).filter(([, [deal]]) => deal > (kept?.erased ?? 0));
    if (!kept?.parts.end && parts.length)
      this.add(keyOf(save, tally.seat), {
        ...tally,
        parts: Object.fromEntries(parts),
        erased: 0,
        origins: [],
      });
  }

  /** @param {string} key @param {Kept} tally @returns {boolean} whether it had any new part */
  add(key, tally) {
    /** @type {Kept} */
    const kept = this.store.read(key) ?? { ...tally, parts: {}, erased: 0, origins: [] };
    const isNew = Object.keys(tally.parts).some((part) => !Object.hasOwn(kept.parts, part));
    const begun = Object.keys(kept.parts).length > 0;
    const level = begun && kept.level !== tally.level ? "mixed" : tally.level;
    const sum = {
      ...kept,
      ...(isNew && { ...tally, level, aided: Boolean(tally.aided || (begun && kept.aided)) }),
      parts: { ...tally.parts, ...kept.parts },
      erased: Math.max(kept.erased, tally.erased),
      origins: [...new Set([...kept.origins, ...tally.origins])],
    };
    if (isNew || sum.erased > kept.erased || sum.origins.length > kept.origins.length)
      this.store.write(key, sum);
    return isNew;
  }

  /** Of two totals for one game, the further stays. @param {Record<string, Totals>} totals @returns {number} how many were taken */
  addEarlier(totals) {
    const own = this.earlier;
    const reach = (/** @type {Totals} */ { counts }) => (counts.hands ?? 0) + (counts.games ?? 0);
    const further = Object.entries(totals).filter(
      ([origin, each]) => !Object.hasOwn(own, origin) || reach(each) > reach(own[origin]),
    );
    if (further.length) this.store.write("statistics", { ...own, ...Object.fromEntries(further) });
    return further.length;
  }

  /** Ties a game to its earlier total, so that those hands are not counted again.
   * @param {string} key @param {Saved} saved */
  link(key, { origin = key, save }) {
    const { earlier } = this;
    if (Object.hasOwn(earlier, origin))
      this.add(keyOf(save), { ...blank(earlier[origin]), origins: [origin] });
  }

  /** Each tally remembers how far it had come, so that resuming brings nothing back. @param {Saved[]} games */
  erase(games) {
    const { store } = this;
    for (const [key, tally] of store.all("tally")) {
      const deals = Object.values(/** @type {Kept} */ (tally).parts).map(([deal]) => deal);
      store.write(key, { ...tally, parts: {}, erased: Math.max(tally.erased, ...deals) });
    }
    store.remove("statistics");
    for (const { save, over } of games.filter((game) => !game.save.practice))
      for (const key of keysOf(save))
        this.add(key, { ...blank({ form: "" }), erased: outline(save).deals - (over ? 0 : 1) });
  }
}

/** @param {{form: string}} like @returns {Kept} */
const blank = ({ form }) => ({ form, level: "", aided: false, style: "", parts: {}, erased: 0, origins: [] });
