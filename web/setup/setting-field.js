// One setting, with its control. The menu has a few, and Settings all.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { select, toggle } from "../parts/widgets.js";
import { SETTINGS } from "../storage/settings.js";
import { settings as words } from "../words/english.js";

/** @import { Preferences } from "../storage/preferences.js" */

/** @param {Preferences} preferences @param {string} key
 * @param {{id?: string, inProgress?: {competitive: boolean} | null}} [options] */
export function settingField(preferences, key, { id = key, inProgress } = {}) {
  const { label, choices, isShown } = SETTINGS[key];
  const value = preferences.values[key];
  const change = (/** @type {unknown} */ chosen) => preferences.set(key, chosen);
  const swatch = (/** @type {[unknown, string]} */ [each, name]) => html`<label class="swatch ${key}-${each}">
    <input type="radio" name=${id} .checked=${live(each === value)} @change=${() => change(each)} />
    <span class=${key === "back" ? "card back" : "cloth"}></span>${name}
  </label>`;
  if (choices && isShown)
    return html`<div class="swatches" role="radiogroup" aria-label=${label}><span aria-hidden="true">${label}</span>${choices.map(swatch)}</div>`;
  if (choices)
    return html`<div class="field"><label for=${id}>${label}</label>${select(choices, value, change, id)}</div>`;
  // A game stays as it began, whatever the switch says.
  const differs = key === "competitive" && inProgress && inProgress.competitive !== value;
  return html`${toggle(id, label, Boolean(value), () => change(!value))}
  ${differs ? html`<p class="next-game" role="status">${value ? words.keepsAids : words.staysCompetitive}</p>` : nothing}`;
}
