// The ways on from a daily deal or a challenge, once it has been played.
import { challenge, common, daily as words } from "../words/english.js";

/** @import { Games } from "../games/games.js" */
/** @import { Ending } from "../table/views/buttons.js" */
/** @import { Daily } from "./daily.js" */

/** @param {{games: Games, daily: Daily}} parts
 * @param {{daily: (set?: any) => unknown, comparison: () => unknown}} open @returns {Ending | undefined} */
export function ending({ games, daily }, open) {
  const about = games.atTable?.state.about;
  if (about?.kind === "challenge")
    return {
      note: "",
      other: [common.home, () => games.showMenu(true)],
      next: [challenge.compare, open.comparison],
    };
  if (!about?.daily) return;
  const [hand, next] = [about.daily, daily.next(about.daily)];
  const line = daily.sheet(hand)?.lines[hand.number - 1];
  const said =
    line && !about.practice
      ? { verdict: `${line.verdict}.`, note: `${line.detail}.` }
      : { note: about.practice ? words.practice : words.workingOutPar };
  const results = () => open.daily(hand);
  return next
    ? { ...said, other: [words.results, results], next: [words.nextHand, () => daily.play(next)] }
    : { ...said, other: [common.home, () => games.showMenu(true)], next: [words.results, results] };
}
