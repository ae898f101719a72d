// The Settings dialog.
import { html } from "lit-html";
import { SETTINGS } from "../settings.js";
import { select } from "./parts.js";

/** @import { App } from "../app.js" */

/** @param {App} app @param {string} key */
export function setting(app, key) {
  const { label, choices } = SETTINGS[key];
  const value = app.settings[key];
  const control = choices
    ? select(choices, value, (chosen) => app.set(key, chosen), key)
    : html`<input id=${key} type="checkbox" role="switch" .checked=${Boolean(value)} @change=${() => app.set(key, !value)} />`;
  return html`<div class="field"><label for=${key}>${label}</label>${control}</div>`;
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
