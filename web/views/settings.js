// The Settings dialog.
import { html, nothing } from "lit-html";
import { SETTINGS } from "../settings.js";
import { button, select, toggle } from "./parts.js";

/** @import { App } from "../app.js" */

/** @param {App} app @param {string} key @param {string} [id] */
export function setting(app, key, id = key) {
  const { label, choices } = SETTINGS[key];
  const value = app.settings[key];

  const change = (/** @type {unknown} */ chosen) => app.preferences.set(key, chosen);
  if (!choices) return toggle(id, label, Boolean(value), () => change(!value));
  return html`<div class="field"><label for=${id}>${label}</label>${select(choices, value, change, id)}</div>`;
}

/** @param {App} app @param {string} label @param {string} question @param {() => unknown} act */
const reset = (app, label, question, act) => button(label, () => app.confirm(question, [[label, act]]));

/** @type {import("./screen.js").Dialog} */
export const settingsDialog = {
  title: "Settings",
  body(app) {
    const keys = Object.keys(SETTINGS).filter((key) => SETTINGS[key].when?.(app.settings) ?? true);
    const forget = (/** @type {string} */ key) => () => {
      app.store.remove(key);
      app.refresh();
    };
    const group = (/** @type {string} */ name) => html`<h3>${name}</h3>
      ${name.startsWith("You") ? html`<p class="help">These set the strength of hints.</p>` : nothing}
      ${keys.filter((key) => SETTINGS[key].group === name).map((key) => setting(app, key))}`;
    return html`${[...new Set(keys.map((key) => SETTINGS[key].group))].map(group)}
      <h3>Reset</h3>
      <div class="stack">
        ${reset(app, "Reset settings", "Put every setting back as it came? Statistics and house rules stay.", () => app.preferences.reset())}
        ${reset(app, "Erase statistics", "Erase all your statistics?", forget("statistics"))}
        ${reset(app, "Delete house rules", "Delete all the house rules that you have kept?", forget("rulesets"))}
      </div>`;
  },
};
