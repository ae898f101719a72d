// Reads a link to a challenge or to a day's deals.
import { linkField } from "../parts/links.js";
import { DECKS, dateOf, dayOf } from "../storage/dailies.js";

/** @import { DailyHand } from "../line/protocol.js" */

/** @param {string} link @returns {{challenge?: string, daily?: Partial<DailyHand>}} neither, for any other link */
export function readContest(link) {
  const field = (/** @type {string} */ key) => linkField(link, key);
  const [challenge, day] = [field("challenge"), field("daily")];
  if (day === undefined) return { challenge };
  const deck = DECKS.find((each) => each === field("deck"));
  return { daily: { day: dayOf(dateOf(day)) === day ? day : "", deck } };
}
