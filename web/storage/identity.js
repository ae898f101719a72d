// What makes two saves the same game, and which has gone further. It reads only their records.

/** @import { Save } from "../line/protocol.js" */
/** @typedef {{identity: string, moves: string, seed: string, deals: number}} Outline */

/** @type {WeakMap<Save, Outline>} */
const outlines = new WeakMap();

/** A short name for some text: 64-bit FNV-1a. @param {string} text */
export function hash(text) {
  const prime = BigInt("0x100000001b3");
  let sum = BigInt("0xcbf29ce484222325");
  for (const byte of new TextEncoder().encode(text)) sum = BigInt.asUintN(64, (sum ^ BigInt(byte)) * prime);
  return sum.toString(16);
}

/** A game is known by its rules, its first deal, any starting score and its people's seats. @param {Save} save @returns {Outline} */
export function outline(save) {
  const known = outlines.get(save);
  if (known) return known;
  /** @type {{rules: string, seed: string, hands: {dealer: string, deal: object, actions: string[]}[], starting_score?: object}} */
  const { rules, seed, hands, starting_score: start } = JSON.parse(save.record);
  const deals = hands.map(({ dealer, deal }) => JSON.stringify([dealer, Object.entries(deal).sort()]));
  // A practice copy has its game's deals, but a seed of its own.
  const own = save.kind === "copy" ? seed : "";
  // Those of one person at South are known as they were before anyone could sit elsewhere.
  const seats = save.people.map(({ seat }) => seat).sort();
  // At a table for several devices, someone may join a game that is under way.
  const company = isApart(save) ? ["apart"] : seats.join() === "S" ? [] : seats;
  const made = {
    identity: hash([rules, deals[0], own, ...company, ...Object.values(start ?? {})].join("\n")),
    moves: hands
      .map(({ actions }, at) => (actions.length ? `${deals[at]}${actions.join(";")};` : ""))
      .join(""),
    seed,
    deals: hands.length,
  };
  outlines.set(save, made);
  return made;
}

/** Whether one save has every move of another, and perhaps more. @param {Save} later @param {Save} earlier */
export function continues(later, earlier) {
  const [one, other] = [outline(later), outline(earlier)];
  return one.identity === other.identity && one.moves.startsWith(other.moves);
}

/** Someone plays it at another device. @param {Save} save */
export const isApart = ({ people }) => people.some(({ elsewhere }) => elsewhere);
