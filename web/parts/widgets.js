// Small pieces that several screens use.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { copy } from "../browser/files.js";
import { common } from "../words/english.js";
import { say } from "../words/say.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */
/** @typedef {{action?: string | false, kind?: string, disabled?: boolean, name?: string, repeats?: boolean}} Options */

/** Ignores the second half of a double tap, which would land on whatever took the button's place.
 * @param {() => unknown} act */
const once = (act) => (/** @type {MouseEvent} */ event) => event.detail < 2 && act();

/** @param {unknown} label @param {() => unknown} act @param {Options} [options] */
export function button(label, act, { action, kind = "", disabled = false, name, repeats } = {}) {
  return html`<button type="button" class="button ${kind}" data-action=${action || nothing}
    aria-label=${name ?? nothing} ?disabled=${disabled} @click=${repeats ? () => act() : once(act)}>${label}</button>`;
}

/** One of a strip. @param {IconName} picture @param {string} label @param {() => unknown} act @param {Options} [options] */
export const tab = (picture, label, act, options) =>
  button(html`${icon(picture)}<span>${label}</span>`, act, { ...options, kind: "tab" });

/** One of a list. @param {IconName} picture @param {string} label @param {() => unknown} act @param {Options} [options] */
export const row = (picture, label, act, options) =>
  button(html`${icon(picture)}<span>${label}</span>`, act, { ...options, kind: "row" });

/** @param {IconName} picture @param {string} title @param {string} note @param {() => unknown} act @param {Options} [options] */
export const tile = (picture, title, note, act, options) =>
  button(html`${icon(picture)}<b>${title}</b> <small>${note}</small>`, act, { ...options, kind: "tile" });

/** One that stays down. @param {unknown} label @param {boolean} isDown @param {() => unknown} act */
export const pressable = (label, isDown, act, kind = "") =>
  html`<button type="button" class="button ${kind}" aria-pressed=${isDown} @click=${() => act()}>${label}</button>`;

/** A few buttons, of which one is pressed.
 * @template T @param {[T, unknown][]} all with their labels @param {T} value @param {(value: T) => unknown} choose */
export const choices = (all, value, choose) => html`<div class="choice-row">
  ${all.map(([each, label]) => pressable(label, each === value, () => choose(each)))}
</div>`;

/** For `ref`. @param {Element | undefined} part */
export const intoSight = (part) => queueMicrotask(() => part?.scrollIntoView({ block: "nearest" }));

/** @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @template T
 * @param {[T, string][]} options @param {T} value @param {(value: T) => unknown} change @param {string} [id] */
export function select(options, value, change, id) {
  return html`<select id=${id ?? nothing} @change=${(/** @type {Event} */ event) => change(options[Number(typed(event))][0])}>
    ${options.map(([each, label], at) => html`<option value=${at} .selected=${live(each === value)}>${label}</option>`)}
  </select>`;
}

/** @param {string} id @param {string} label @param {boolean} on @param {() => unknown} change */
export const toggle = (id, label, on, change) => html`<div class="field">
  <label for=${id}>${label}</label><input id=${id} type="checkbox" role="switch" .checked=${live(on)} @change=${change} />
</div>`;

/** @typedef {{status: string, progress: number, fault: Error | null}} Loading */

/** @param {Loading} engine */
export const progress = ({ status, progress }) =>
  status === "loading"
    ? html`<label class="loading"><span>${say(common.loading, { percent: Math.round(100 * progress) })}</span><progress .value=${progress}></progress></label>`
    : nothing;

/** Stands in for what the engine has yet to send. @param {Loading} engine */
export const waiting = (engine) =>
  html`<p>${engine.fault?.message ?? common.oneMoment}</p>${progress(engine)}`;

/** @param {{text: string, good: boolean, offer?: [string, () => unknown]} | null} said */
export const message = (said) =>
  said
    ? html`<p class="problem ${said.good ? "good" : ""}" role=${said.good ? nothing : "alert"}>${said.text}</p>
      ${said.offer ? button(...said.offer) : nothing}`
    : nothing;

/** @param {Record<"report" | "complain", (text: string) => void>} teller @param {string} text */
export const copyAndTell = async (teller, text) =>
  (await copy(text)) ? teller.report(common.copied) : teller.complain(common.notCopied);

/** Text to take away. Where the clipboard is barred, it can still be selected.
 * @param {Record<"report" | "complain", (text: string) => void>} teller
 * @param {string} name @param {string} text @param {string} label */
export function copyable(teller, name, text, label, isStale = false) {
  const take = () => copyAndTell(teller, text);
  return html`<div class="stack">
    <textarea readonly rows="3" aria-label=${name} .value=${text}></textarea>${button(label, take, { disabled: isStale })}
  </div>`;
}
