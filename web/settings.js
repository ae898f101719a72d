// The player's settings, each declared once. The Settings screen is drawn from this list.

import { levels } from "./built.js";

/** @typedef {string | number | boolean} Value */
/** @typedef {{group: string, label: string, usual: Value, choices?: [Value, string][]}} Setting */

/** @type {Record<string, Setting>} */
export const SETTINGS = {
  level: { group: "Computer players", label: "Level", usual: 4, choices: levels },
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
  confirmCards: { group: "Play", label: "Confirm each card with a second tap", usual: false },
  playForced: { group: "Play", label: "Play a forced card for me", usual: false },
};

/** The setting's own value for this text or value, or undefined if it has none such.
 * @param {string} key @param {unknown} value */
export function settingValue(key, value) {
  const values = SETTINGS[key].choices?.map(([each]) => each) ?? [true, false];
  return values.find((each) => String(each) === String(value).trim().toLowerCase());
}

/** Every setting, from whatever of them was given.
 * @param {Record<string, unknown>} given @returns {Record<string, Value>} */
export function completeSettings(given) {
  const entries = Object.entries(SETTINGS);
  return Object.fromEntries(entries.map(([key, { usual }]) => [key, settingValue(key, given[key]) ?? usual]));
}
