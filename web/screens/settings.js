// The Settings dialog.
import { html, nothing } from "lit-html";
import { names } from "../built.js";
import { face } from "../parts/cards.js";
import { button } from "../parts/widgets.js";
import { settingField } from "../setup/setting-field.js";
import { isOver } from "../storage/saves.js";
import { SETTINGS } from "../storage/settings.js";
import { family, settings as words } from "../words/english.js";

/** @import { Games } from "../games/games.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Storage } from "../storage/storage.js" */

/** @type {Record<string, string>} */
const HEADINGS = { ...names.seats, ...words.groups };

/** @param {{dialogs: Dialogs, storage: Storage, games: Games, isGuest: boolean}} parts @returns {Dialog} */
export function settingsDialog({ dialogs, storage, games, isGuest }) {
  const { preferences, saves, tallies, marks, dailies, keptRules } = storage;
  /** @param {string} label @param {string} question @param {() => unknown} act */
  const reset = (label, question, act) => button(label, () => dialogs.confirm(question, [[label, act]]));
  const erase = () => {
    saves.refresh();
    tallies.erase(saves.games.map((game) => ({ ...game, over: isOver(game) })));
    marks.erase();
    dailies.erase();
  };

  function body() {
    const state = games.atTable?.state;
    const inProgress = state ? (state.over || isGuest ? null : state.about) : saves.latest?.save;
    const keys = Object.keys(SETTINGS).filter((key) => SETTINGS[key].when?.(preferences.values) ?? true);
    const group = (/** @type {string} */ name) => html`<h3>${HEADINGS[name]}</h3>
      ${name === "coach" ? html`<p class="help">${words.coachHelp}</p>` : nothing}
      ${keys.filter((key) => SETTINGS[key].group === name).map((key) => settingField(preferences, key, { inProgress }))}
      ${name === "look" ? html`<div class="sample">${["AS", "TH", "KC", "9D"].map(face)}</div>` : nothing}`;
    return html`${isGuest ? html`<p class="help">${family.hostDecides}</p>` : nothing}
      ${[...new Set(keys.map((key) => SETTINGS[key].group))].map(group)}
      <h3>${words.reset}</h3>
      <div class="stack">
        ${reset(words.resetSettings, words.resetQuestion, () => preferences.reset())}
        ${reset(words.erase, words.eraseQuestion, erase)}
        ${reset(words.deleteRules, words.deleteQuestion, () => keptRules.removeAll())}
      </div>`;
  }

  return { title: words.title, body };
}
