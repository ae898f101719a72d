// The player's settings, each declared once. The Settings screen is drawn from this list.

import { levels, passingStyles } from "../built.js";

/** @typedef {string | number | boolean} Value */
/** @typedef {object} Setting
 * @property {string} group
 * @property {string} label
 * @property {Value} usual
 * @property {[Value, string][]} [choices] without them, it is on or off
 * @property {(settings: Record<string, Value>) => boolean} [when] whether it has any effect */

/** @type {[Value, string][]} */
const BOLDNESS = [
  [-2, "Very careful"],
  [-1, "Careful"],
  [0, "Normal"],
  [1, "Bold"],
  [2, "Very bold"],
];
const PLAYERS = "Computer players";
/** @type {NonNullable<Setting["when"]>} */
const isCustom = ({ level }) => level === "custom";

/** @type {(seat: string, group: string) => Record<string, Setting>} */
const seatSettings = (seat, group) => ({
  [`play${seat}`]: {
    group,
    label: "Play thinking",
    usual: seat === "S" ? 6 : 4,
    choices: levels,
    when: isCustom,
  },
  [`bid${seat}`]: {
    group,
    label: "Bid thinking",
    usual: seat === "S" ? 6 : 4,
    choices: levels,
    when: isCustom,
  },
  [`aggressiveness${seat}`]: { group, label: "Bidding", usual: 0, choices: BOLDNESS, when: isCustom },
});

/** @type {Record<string, Setting>} */
export const SETTINGS = {
  level: { group: PLAYERS, label: "Level", usual: 4, choices: [...levels, ["custom", "Custom"]] },
  aggressiveness: {
    group: PLAYERS,
    label: "Bidding",
    usual: 0,
    choices: BOLDNESS,
    when: (all) => !isCustom(all),
  },
  passing: { group: PLAYERS, label: "Partner’s passing", usual: "best", choices: passingStyles },
  ...seatSettings("N", "North"),
  ...seatSettings("E", "East"),
  ...seatSettings("W", "West"),
  ...seatSettings("S", "You (South)"),
  competitive: { group: "Aids", label: "Competitive: no aids", usual: false },
  hints: {
    group: "Aids",
    label: "Hints",
    usual: "ask",
    choices: [
      ["ask", "When I ask"],
      ["differs", "When my move is worse"],
      ["always", "Always"],
    ],
  },
  estimates: { group: "Aids", label: "Estimated points on each card, with a hint", usual: true },
  meldPoints: {
    group: "Aids",
    label: "Meld points",
    usual: "tap",
    choices: [
      ["tap", "On a tap, under Aids"],
      ["shown", "Shown"],
      ["hidden", "Hidden"],
    ],
  },
  speed: {
    group: "Table",
    label: "Speed",
    usual: "normal",
    choices: [
      ["slow", "Slow"],
      ["normal", "Normal"],
      ["fast", "Fast"],
      ["instant", "Instant"],
    ],
  },
  style: {
    group: "Table",
    label: "Scoring",
    usual: "",
    choices: [
      ["", "As the rules say"],
      ["modern", "Modern: a marriage is 2"],
      ["classic", "Classic: a marriage is 20"],
    ],
  },
  fourColours: { group: "Table", label: "Four-colour deck", usual: false },
  sound: { group: "Table", label: "Sounds", usual: false },
  rankOrder: {
    group: "Your hand",
    label: "Ranks",
    usual: "high",
    choices: [
      ["high", "High to low"],
      ["low", "Low to high"],
    ],
  },
  suitOrder: {
    group: "Your hand",
    label: "Suits",
    usual: "SHCD",
    choices: [
      ["SHCD", "Spades, hearts, clubs"],
      ["SHDC", "Spades, hearts, diamonds"],
      ["SDCH", "Spades, diamonds, clubs"],
      ["CDHS", "Clubs, diamonds, hearts"],
      ["trump", "Trump first"],
    ],
  },
  alternate: { group: "Your hand", label: "Alternate red and black", usual: true },
  confirmCards: { group: "Play", label: "Confirm each card with a second tap", usual: false },
  countTricks: { group: "Play", label: "Two-handed: show the count of tricks", usual: true },
  playForced: { group: "Play", label: "Play a forced card for me", usual: false },
};

/** The settings that a link may give. */
export const FROM_A_LINK = ["level", "speed"];

/** The setting's own value for this text or value, or undefined if it has none such.
 * @param {string} key @param {unknown} value */
export function settingValue(key, value) {
  const values = SETTINGS[key].choices?.map(([each]) => each) ?? [true, false];
  if (typeof value === "object") return undefined;
  return values.find((each) => String(each).toLowerCase() === String(value).trim().toLowerCase());
}

/** Every setting, from whatever of them was given.
 * @param {Record<string, unknown>} given @returns {Record<string, Value>} */
export function completeSettings(given) {
  const entries = Object.entries(SETTINGS);
  return Object.fromEntries(entries.map(([key, { usual }]) => [key, settingValue(key, given[key]) ?? usual]));
}
