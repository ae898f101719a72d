// Score pads. Like a game, a pad is known by what is on it, and of two copies the longer is kept.
import { randomId } from "../browser/files.js";

/** @import { PadDraft, PadSheet } from "../line/protocol.js" */
/** @import { Store } from "./store.js" */
/** All but `pad`, `name` and `draft` is for the lists. `link` is a hash of the last that brought it.
 * @typedef {Pick<PadSheet, "pad" | "preset" | "teams" | "scores"> & {name: string, over: boolean, when: number,
 *   draft?: PadDraft, link?: string}} KeptPad */

/** @param {PadSheet} sheet @param {string} name @returns {KeptPad} */
export const keptPad = ({ pad, preset, teams, scores, winner }, name) => ({
  pad,
  name,
  preset,
  teams,
  scores,
  over: Boolean(winner),
  when: Date.now(),
});

/** Each hand ends in a bracket, so this begins with that of any earlier copy. @param {KeptPad} kept */
function written({ pad }) {
  const { rules, teams, hands } = JSON.parse(pad);
  return JSON.stringify([rules, teams, ...hands]).slice(0, -1);
}

/** @param {KeptPad} kept */
const isBlank = ({ pad }) => JSON.parse(pad).hands.length === 0;

export class Pads {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The latest first. @returns {[key: string, kept: KeptPad][]} */
  get all() {
    return this.#store.all("pad").sort(([, a], [, b]) => b.when - a.when);
  }

  /** The one that is in use, unless its game is over. */
  get current() {
    const [latest] = this.all;
    return latest?.[1].over === false ? latest : undefined;
  }

  /** @param {string} key @returns {KeptPad | undefined} */
  read(key) {
    return this.#store.read(key);
  }

  /** @param {KeptPad} kept */
  write(kept, key = `pad:${randomId()}`) {
    this.#store.write(key, kept);
    return key;
  }

  /** @param {string} key */
  remove(key) {
    this.#store.remove(key);
  }

  /** The pad that a link has brought before, whatever has been written on it since. @param {string} link */
  broughtBy(link) {
    return this.all.find(([, kept]) => kept.link === link)?.[0];
  }

  /** One from a link or a file. @param {KeptPad} theirs @returns {{key: string, outcome: "new" | "known" | "later"}} */
  add(theirs) {
    const alike = this.all.filter(([, own]) => isBlank(own) === isBlank(theirs));
    const known = alike.find(([, own]) => written(own).startsWith(written(theirs)));
    if (known) return { key: known[0], outcome: "known" };
    const earlier = alike.find(([, own]) => written(theirs).startsWith(written(own)));
    return { key: this.write(theirs, earlier?.[0]), outcome: earlier ? "later" : "new" };
  }
}
