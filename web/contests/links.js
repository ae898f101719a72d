// Reads a link to a challenge or to a day's deals, whatever a message has done to it.
import { DECKS, dateOf, dayOf } from "../storage/dailies.js";

/** @import { DailyHand } from "../line/protocol.js" */

/** @param {string} link @returns {{challenge?: string, daily?: Partial<DailyHand>}} neither, for any other link */
export function readContest(link) {
  const joined = link.replace(/\s/g, ""); // a long one may have been wrapped
  const field = (/** @type {string} */ key) =>
    new RegExp(`(?:^|[#&;])${key}(?:=|%3D)([\\w-]*)`, "i").exec(joined)?.[1];
  const [challenge, day] = [field("challenge"), field("daily")];
  if (day === undefined) return { challenge };
  const deck = DECKS.find((each) => each === field("deck"));
  return { daily: { day: dayOf(dateOf(day)) === day ? day : "", deck } };
}
