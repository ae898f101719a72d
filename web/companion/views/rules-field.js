// Which rules a real table plays by: those chosen on Home, the person's own, or a preset.
import { html } from "lit-html";
import { presets } from "../../built.js";
import { select } from "../../parts/widgets.js";
import { home } from "../../words/english.js";
import { presetTitle, rulesTitle } from "../../words/say.js";

/** @import { KeptRules } from "../../storage/kept-rules.js" */
/** @typedef {{rules: string, name: string}} Named */

/** @param {Named} named */
export function titleOf({ rules, name }) {
  const [preset, ...differences] = rules.split("&");
  return rulesTitle(name, { title: presetTitle(preset), differences });
}

/** @param {Named} chosen @param {Named} usual @param {KeptRules} keptRules @param {(named: Named) => unknown} choose */
export function rulesField(chosen, usual, keptRules, choose) {
  const listed = [...keptRules.all, ...presets.map(({ name }) => ({ rules: name, name: "" }))];
  for (const named of [usual, chosen])
    if (!listed.some(({ rules }) => rules === named.rules)) listed.unshift(named);
  const alike = listed.filter(({ rules }) => rules === chosen.rules);
  const picker = select(
    listed.map((named) => [named, titleOf(named)]),
    alike.find(({ name }) => name === chosen.name) ?? alike[0],
    choose,
    "real-rules",
  );
  return html`<div class="field rules-field"><label for="real-rules">${home.rules}</label>${picker}</div>`;
}
