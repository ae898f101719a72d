// The Settings dialog.
import { html, nothing } from "lit-html";
import { button, select, toggle } from "../parts/widgets.js";
import { isOver } from "../storage/saves.js";
import { SETTINGS } from "../storage/settings.js";

/** @import { App } from "../app.js" */

/** @param {App} app @param {string} key @param {string} [id] */
export function setting(app, key, id = key) {
  const { label, choices } = SETTINGS[key];
  const value = app.settings[key];

  const change = (/** @type {unknown} */ chosen) => app.preferences.set(key, chosen);
  if (!choices)
    return html`${toggle(id, label, Boolean(value), () => change(!value))}${key === "competitive" ? fixedNote(app) : nothing}`;
  return html`<div class="field"><label for=${id}>${label}</label>${select(choices, value, change, id)}</div>`;
}

/** A game stays as it began, whatever the switch says. @param {App} app */
function fixedNote({ flow, inMenu, saves, settings }) {
  const save = inMenu ? saves.latest?.save : flow?.state.over ? undefined : flow?.state.save;
  if (!save || Boolean(save.competitive) === settings.competitive) return nothing;
  const stays = save.competitive ? "stays competitive" : "keeps its aids";
  return html`<p class="next-game" role="status">This applies from your next game. The one in progress ${stays}.</p>`;
}

/** @param {App} app @param {string} label @param {string} question @param {() => unknown} act */
const reset = (app, label, question, act) => button(label, () => app.confirm(question, [[label, act]]));

/** @type {import("./screen.js").Dialog} */
export const settingsDialog = {
  title: "Settings",
  body(app) {
    const keys = Object.keys(SETTINGS).filter((key) => SETTINGS[key].when?.(app.settings) ?? true);
    const erase = () => {
      app.saves.refresh();
      app.tallies.erase(app.saves.games.map((game) => ({ ...game, over: isOver(game) })));
    };
    const group = (/** @type {string} */ name) => html`<h3>${name}</h3>
      ${name === SETTINGS.playS.group ? html`<p class="help">These set the strength of hints.</p>` : nothing}
      ${keys.filter((key) => SETTINGS[key].group === name).map((key) => setting(app, key))}`;
    return html`${[...new Set(keys.map((key) => SETTINGS[key].group))].map(group)}
      <h3>Reset</h3>
      <div class="stack">
        ${reset(app, "Reset settings", "Put every setting back as it came? Statistics and house rules stay.", () => app.preferences.reset())}
        ${reset(app, "Erase statistics", "Erase all your statistics?", erase)}
        ${reset(app, "Delete house rules", "Delete all the house rules that you have kept?", () => app.rulebook.kept.removeAll())}
      </div>`;
  },
};
