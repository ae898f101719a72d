// The player's settings, each declared once. The Settings screen is drawn from this list.
import { levels, names, passingStyles } from "../built.js";
import { settings as words } from "../words/english.js";

/** @import { Lineup, Mind, Preferences } from "../line/protocol.js" */
/** @typedef {string | number | boolean} Value */
/** @typedef {Record<string, Value>} Settings */
/** @typedef {object} Setting
 * @property {string} group one of `words.groups`, or a seat
 * @property {string} label
 * @property {Value} usual
 * @property {[Value, string][]} [choices] without them, it is on or off
 * @property {boolean} [isShown] each choice is drawn as it will look
 * @property {(settings: Settings) => boolean} [when] whether it has any effect */

const { labels } = words;
/** @type {[Value, string][]} */
const BOLDNESS = words.boldness.map((label, at) => [at - 2, label]);
const isCustom = (/** @type {Settings} */ { level }) => level === "custom";

/** How each custom player's keys end. The coach's were stored when the person always sat at South.
 * @type {Record<string, string>} */
const ENDINGS = {
  ...Object.fromEntries(Object.keys(names.seats).map((seat) => [seat, seat])),
  S: "South",
  coach: "S",
};

/** @param {string} group @returns {[string, Setting][]} */
function mindSettings(group) {
  const level = { group, usual: group === "coach" ? 6 : 4, choices: levels, when: isCustom };
  return [
    [`play${ENDINGS[group]}`, { ...level, label: labels.play }],
    [`bid${ENDINGS[group]}`, { ...level, label: labels.bid }],
    [
      `aggressiveness${ENDINGS[group]}`,
      { ...level, label: labels.aggressiveness, usual: 0, choices: BOLDNESS },
    ],
  ];
}

/** @type {Record<string, Setting>} */
export const SETTINGS = {
  felt: {
    group: "look",
    label: labels.felt,
    usual: "usual",
    choices: Object.entries(words.felt),
    isShown: true,
  },
  back: {
    group: "look",
    label: labels.back,
    usual: "usual",
    choices: Object.entries(words.back),
    isShown: true,
  },
  largeIndex: { group: "look", label: labels.largeIndex, usual: false },
  fourColours: { group: "look", label: labels.fourColours, usual: false },
  level: {
    group: "computers",
    label: labels.level,
    usual: 4,
    choices: [...levels, ["custom", words.custom]],
  },
  aggressiveness: {
    group: "computers",
    label: labels.aggressiveness,
    usual: 0,
    choices: BOLDNESS,
    when: (all) => !isCustom(all),
  },
  passing: { group: "computers", label: labels.passing, usual: "best", choices: passingStyles },
  leadback: { group: "computers", label: labels.leadback, usual: true },
  ...Object.fromEntries(Object.keys(ENDINGS).flatMap(mindSettings)),
  competitive: { group: "aids", label: labels.competitive, usual: false },
  hints: { group: "aids", label: labels.hints, usual: "ask", choices: Object.entries(words.hints) },
  estimates: { group: "aids", label: labels.estimates, usual: true },
  meldPoints: {
    group: "aids",
    label: labels.meldPoints,
    usual: "tap",
    choices: Object.entries(words.meldPoints),
  },
  speed: { group: "table", label: labels.speed, usual: "normal", choices: Object.entries(words.speed) },
  style: { group: "table", label: labels.style, usual: "", choices: Object.entries(words.style) },
  names: { group: "table", label: labels.names, usual: "courts", choices: Object.entries(words.names) },
  sound: { group: "table", label: labels.sound, usual: false },
  turnSound: { group: "table", label: labels.turnSound, usual: true },
  rankOrder: {
    group: "hand",
    label: labels.rankOrder,
    usual: "high",
    choices: Object.entries(words.rankOrder),
  },
  suitOrder: {
    group: "hand",
    label: labels.suitOrder,
    usual: "SHCD",
    choices: Object.entries(words.suitOrder),
  },
  alternate: { group: "hand", label: labels.alternate, usual: true },
  confirmCards: { group: "play", label: labels.confirmCards, usual: false },
  countTricks: { group: "play", label: labels.countTricks, usual: true },
  playForced: { group: "play", label: labels.playForced, usual: true },
};

/** The settings that a link or an attribute may give. */
export const FROM_A_LINK = ["level", "speed", "competitive"];

/** @param {string} key @returns {Value[]} */
export const valuesOf = (key) => SETTINGS[key].choices?.map(([each]) => each) ?? [true, false];

/** The setting's own value for this text or value, or undefined if it has none such.
 * @param {string} key @param {unknown} value */
export function settingValue(key, value) {
  if (typeof value === "object") return undefined;
  return valuesOf(key).find((each) => String(each).toLowerCase() === String(value).trim().toLowerCase());
}

/** Every setting, from whatever of them was given. @param {Record<string, unknown>} given @returns {Settings} */
export function completeSettings(given) {
  const entries = Object.entries(SETTINGS);
  return Object.fromEntries(entries.map(([key, { usual }]) => [key, settingValue(key, given[key]) ?? usual]));
}

/** Those that the host needs. @param {Record<string, any>} all @returns {{preferences: Preferences, lineup: Lineup}} */
export function forTheHost(all) {
  const { style, speed, suitOrder, rankOrder, alternate, meldPoints, countTricks, playForced } = all;
  /** @param {string} whose @returns {Mind} */
  const mind = (whose) => ({
    bid: all[`bid${ENDINGS[whose]}`],
    play: all[`play${ENDINGS[whose]}`],
    aggressiveness: all[`aggressiveness${ENDINGS[whose]}`],
  });
  const seats = Object.fromEntries(Object.keys(names.seats).map((seat) => [seat, mind(seat)]));
  const { level, aggressiveness, passing, leadback } = all;
  return {
    preferences: {
      style,
      speed,
      names: all.names,
      suitOrder,
      rankOrder,
      alternate,
      meldPoints,
      countTricks,
      playForced,
    },
    lineup: { level, aggressiveness, passing, leadback, seats, coach: mind("coach") },
  };
}
