// A game as version 1 stored it: one person at South, with its title and standing as English.

/** @type {Record<string, string>} */
const KINDS = { "Deal of the day": "daily", "First game": "lesson", Practice: "copy" };
/** @type {Record<string, string[]>} */
const TEAMS = { We: ["N", "S"], They: ["E", "W"], You: ["S"], North: ["N"], East: ["E"], West: ["W"] };

/** @param {any} game of version 1, which is sound @returns {object} the same in version 2 */
export function upgradeGame({ title, standing, save, ...rest }) {
  const [name, practice] = [String(save.name ?? title), Boolean(save.practice)];
  const named = Object.hasOwn(KINDS, name) ? KINDS[name] : "game";
  const kind = (named !== "daily") === practice ? named : "game"; // house rules may have any name
  const teams = String(standing).split(", ");
  return {
    ...rest,
    preset: JSON.parse(save.record).rules.split("&")[0],
    scores: teams
      .map((team) => team.split(" "))
      .flatMap(([team, score = ""]) => (Object.hasOwn(TEAMS, team) ? [{ seats: TEAMS[team], score }] : [])),
    save: {
      record: save.record,
      pause: String(save.pause ?? ""),
      name: kind === "game" ? name : "",
      kind,
      people: [{ seat: "S", name: "", aided: Boolean(save.aided) }],
      competitive: Boolean(save.competitive),
      practice,
      level: String(save.level ?? ""),
    },
  };
}
