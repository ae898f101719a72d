// What a host or a guest types: the names of those at this device, and a relay.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { longestName } from "../../built.js";
import { icon } from "../../parts/icons.js";
import { button, typed } from "../../parts/widgets.js";
import { family as words } from "../../words/english.js";
import { say } from "../../words/say.js";
import { PUBLIC_RELAY, relayNames } from "../invitation.js";

/** @import { Names } from "../names.js" */

/** @param {Names} names @param {number} most @param {() => unknown} [onEnter] */
export function nameFields(names, most, onEnter) {
  const all = names.upTo(most);
  /** @param {string} name @param {number} at */
  function field(name, at) {
    const rename = (/** @type {Event} */ event) =>
      names.remember(all.map((each, place) => (place === at ? typed(event) : each)));
    const remove = () => names.remember(all.filter((_, place) => place !== at));
    return html`<div class="field name">
      <label for="person-${at}">${at ? words.alsoHere : words.yourName}</label>
      <input id="person-${at}" type="text" maxlength=${longestName} autocomplete="off" autocapitalize="words"
        .value=${live(name)} @input=${rename}
        @keydown=${(/** @type {KeyboardEvent} */ { key, isComposing }) => key === "Enter" && !isComposing && onEnter?.()} />
      ${at ? button(icon("close"), remove, { kind: "round", name: say(words.remove, { name }).trim() }) : nothing}
    </div>`;
  }
  const add = () => names.remember([...all, ""]);
  return html`${all.map(field)} ${all.length < most ? button(words.addPerson, add, { kind: "quiet" }) : nothing}`;
}

/** @param {{relay: string}} choice */
export function relayField(choice) {
  const choose = (/** @type {string} */ relay) => Object.assign(choice, { relay });
  const relay = relayNames([PUBLIC_RELAY]);
  return html`<p>${words.relayHelp} ${words.relaySees}</p>
    <div class="field name">
      <label for="relay">${words.relayAddress}</label>
      <input id="relay" type="text" inputmode="url" autocomplete="off" autocapitalize="off" spellcheck="false"
        placeholder=${words.relayExample} .value=${live(choice.relay)} @input=${(/** @type {Event} */ event) => choose(typed(event))} />
    </div>
    <div class="stack">${button(words.usePublic, () => choose(PUBLIC_RELAY), { disabled: choice.relay === PUBLIC_RELAY })}</div>
    <p class="help">${say(words.publicHelp, { relay })}</p>`;
}
