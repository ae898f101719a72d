// What the person has picked and not yet sent: lifted cards, a bid, a move with a warning.
import { observed } from "../browser/reactive.js";

/** @import { Button, MeldLeft } from "../line/protocol.js" */

export class Picks {
  /** Places in the hand. @type {number[]} */
  lifted = [];
  /** Without the lifted cards. @type {MeldLeft[]} */
  meldLeft = [];
  /** It waits for the person to accept its warning. @type {Button | null} */
  doubtful = null;
  /** On the keypad, while it is open. @type {string | null} */
  typed = null;
  /** What the table has said of the last tap. */
  remark = "";

  constructor() {
    observed(this);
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
