// The Settings dialog.
import { html } from "lit-html";
import { SETTINGS } from "../settings.js";
import { select, toggle } from "./parts.js";

/** @import { App } from "../app.js" */

/** @param {App} app @param {string} key */
export function setting(app, key) {
  const { label, choices } = SETTINGS[key];
  const value = app.settings[key];
  const change = (/** @type {unknown} */ chosen) => app.preferences.set(key, chosen);
  if (!choices) return toggle(key, label, Boolean(value), () => change(!value));
  return html`<div class="field"><label for=${key}>${label}</label>${select(choices, value, change, key)}</div>`;
}

/** @type {import("./screen.js").Dialog} */
export const settingsDialog = {
  title: "Settings",
  body(app) {
    const keys = Object.keys(SETTINGS);
    return [...new Set(keys.map((key) => SETTINGS[key].group))].map(
      (group) => html`<h3>${group}</h3>
        ${keys.filter((key) => SETTINGS[key].group === group).map((key) => setting(app, key))}`,
    );
  },
};
