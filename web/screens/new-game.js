// Choosing the next game: who plays, and one of the four families, each with its presets and the player's own rules.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { presets } from "../built.js";
import { icon } from "../parts/icons.js";
import { button, choices } from "../parts/widgets.js";
import { settingField } from "../setup/setting-field.js";
import { common, editor, home, menu, players, whichGame, newGame as words } from "../words/english.js";
import { presetTitle, say, whoPlays } from "../words/say.js";

/** @import { Company } from "../setup/company.js" */
/** @import { Rulebook } from "../setup/rulebook.js" */
/** @import { Dialog } from "../shell/dialogs.js" */
/** @import { Storage } from "../storage/storage.js" */

/** @param {string} rules */
const presetOf = (rules) => rules.split("&")[0];

/** @param {string} rules */
const familyOf = (rules) => (presets.find(({ name }) => name === presetOf(rules)) ?? presets[0]).family;

/** @param {string} rules the player's own */
function describe(rules) {
  const preset = presetTitle(presetOf(rules));
  return say(preset ? menu.yourOwn : menu.yourOwnRules, { preset });
}

/** @param {{storage: Storage, rulebook: Rulebook, company: Company, start: () => unknown,
 *   open: Record<"players" | "editor" | "whichGame", () => unknown>}} parts @returns {Dialog} */
export function newGameDialog({
  storage: { preferences, saves, keptRules },
  rulebook,
  company,
  start,
  open,
}) {
  /** @type {Map<string, {rules: string, name: string}>} */
  const lastIn = new Map();

  /** @param {Record<"rules" | "name" | "title" | "summary", string>} game */
  function game({ rules, name, title, summary }) {
    const checked = rules === rulebook.text && name === rulebook.name;
    return html`<label class="game ${checked ? "chosen" : ""}">
      <input type="radio" name="game" value=${rules} .checked=${live(checked)} @change=${() => rulebook.pick(rules, name)} />
      <span><strong>${title}</strong><small>${summary}</small></span>
    </label>`;
  }

  /** @param {string} family */
  function gamesOf(family) {
    const style = String(preferences.values.style);
    const own = keptRules.all.map(({ name, rules }) => ({
      rules,
      name,
      title: name,
      summary: describe(rules),
    }));
    const usual = presets.map(({ name, title, summary }) => ({
      rules: name,
      name: "",
      title,
      summary: summary[style],
    }));
    return [...own, ...usual].filter(({ rules }) => familyOf(rules) === family);
  }

  /** To choose a family chooses one of its games, so that Play never starts one that is out of sight.
   * @param {string} family */
  function choose(family) {
    if (family === familyOf(rulebook.text)) return;
    lastIn.set(familyOf(rulebook.text), { rules: rulebook.text, name: rulebook.name });
    const { rules, name } = lastIn.get(family) ?? gamesOf(family)[0];
    rulebook.pick(rules, name);
  }

  /** @type {[string, unknown][]} */
  const families = Object.entries(words.families).map(([family, { title, note }]) => [
    family,
    html`<b>${title}</b> <small>${note}</small>`,
  ]);
  const body = () => html`<div class="setup">
      ${button(html`<span>${players.title}</span> <b>${whoPlays(company.at(rulebook.seats), rulebook.seats) || players.alone}</b>${icon("later")}`, open.players, { kind: "company" })}
      ${settingField(preferences, "level", { id: "menu-level" })}
      ${settingField(preferences, "competitive", { id: "menu-competitive", inProgress: saves.latest?.save })}
    </div>
    <div class="families">${choices(families, familyOf(rulebook.text), choose)}</div>
    <div class="games" role="radiogroup" aria-label=${menu.game}>${gamesOf(familyOf(rulebook.text)).map(game)}</div>
    <div class="links">
      ${button(whichGame.title, open.whichGame, { kind: "quiet" })} ${button(editor.title, open.editor, { kind: "quiet" })}
    </div>`;
  const footer = () =>
    button(html`${common.play} <small>${rulebook.title}</small>`, start, {
      action: "start",
      kind: "primary",
    });
  return { title: home.newGame, kind: "tall broad short", body, footer };
}
