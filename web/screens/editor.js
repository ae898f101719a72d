// The house rules editor. The engine says what the options are; this only lays them out.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { presets } from "../built.js";
import { button, select, typed, waiting } from "../parts/widgets.js";
import { LONGEST_NAME } from "../storage/kept-rules.js";
import { common, editor as words } from "../words/english.js";
import { say } from "../words/say.js";

/** @import { EditorField, EditorGroup } from "../line/protocol.js" */
/** @import { Editing } from "../setup/editing.js" */
/** @import { Rulebook } from "../setup/rulebook.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { KeptRules } from "../storage/kept-rules.js" */

/** @param {{engine: Engine, dialogs: Dialogs, rulebook: Rulebook, editing: Editing, keptRules: KeptRules,
 *   start: () => unknown}} parts @returns {Dialog} */
export function editorDialog({ engine, dialogs, rulebook, editing, keptRules, start }) {
  editing.editor = null; // so that the last rules' buttons cannot be pressed meanwhile
  const unlessStuck = (/** @type {() => unknown} */ act) => async () => (await editing.isStuck()) || act();

  /** @param {string} text */
  function startOver(text) {
    const reset = () => editing.edit({ text });
    if (!editing.editor?.differences.length) return reset();
    dialogs.confirm(words.clearQuestion, [[words.clear, reset]]);
  }

  function body() {
    const { editor } = editing;
    if (!editor) return waiting(engine);
    const titles = presets.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]));
    const rename = (/** @type {Event} */ event) =>
      Object.assign(rulebook, { name: typed(event), edited: true });
    return html`<div class="field">
        <label for="name">${words.name}</label>
        <input id="name" type="text" maxlength=${LONGEST_NAME} placeholder=${words.example} .value=${live(rulebook.name)} @input=${rename} />
      </div>
      <div class="field">
        <label for="preset">${words.startFrom}</label>${select(titles, editor.preset, startOver, "preset")}
      </div>
      ${editor.groups.map((each) => group(each, editing))}`;
  }

  function footer() {
    const [{ editor }, { origin, name }] = [editing, rulebook];
    if (!editor) return nothing;
    const renamed = origin && name.trim() && name.trim() !== origin;
    const remove = () => {
      keptRules.remove(origin);
      rulebook.pick(editor.preset);
      dialogs.close();
    };
    const askToRemove = () =>
      dialogs.confirm(say(words.deleteQuestion, { name: origin }), [[common.delete, remove]]);
    const keep = (/** @type {string} */ renaming) => unlessStuck(() => editing.keep(renaming));
    return html`${editor.note ? html`<p role="status">${editor.note}</p>` : nothing}
    ${origin ? button(common.delete, askToRemove) : nothing}
    ${button(words.resetAll, () => startOver(editor.preset), { disabled: !editor.differences.length })}
    ${renamed ? button(words.rename, keep(origin)) : nothing}
    ${button(renamed ? words.keepAsNew : words.keep, keep(""))}
    ${button(common.play, unlessStuck(start), { kind: "primary" })}`;
  }

  return { title: words.title, prepare: () => editing.edit(), body, footer };
}

/** @param {EditorGroup} group @param {Editing} editing */
function group({ name, options }, editing) {
  const count = options.filter(({ usual }) => usual).length;
  return html`<details>
    <summary>${name} ${count ? html`<span class="badge bidder">${say(words.changed, { count })}</span>` : nothing}</summary>
    ${options[0].cells ? meldTable(options, editing) : options.map((each) => option(each, editing))}
  </details>`;
}

/** What differs, what is idle, and what was refused. @param {EditorField} field @param {Editing} editing */
function remarks({ key, label, usual, idle }, editing) {
  const refusal = editing.refusals[key];
  const reset = button(words.reset, () => editing.edit({ key, typed: null }), {
    name: say(words.resetOne, { label }),
  });
  return html`${idle ? html`<p class="idle">${idle}</p>` : nothing}
  ${refusal ? html`<p class="problem" role="alert">${refusal.why}</p>` : nothing}
  ${usual ? html`<p class="usual"><span>${say(words.changedFrom, { usual })}</span> ${reset}</p>` : nothing}`;
}

/** @param {EditorField} field @param {Editing} editing */
function option(field, editing) {
  const { key, label, help, choices, span, usual } = field;
  const value = String(editing.refusals[key]?.typed ?? field.value ?? "");
  const change = (/** @type {string} */ typed) => editing.edit({ key, typed });
  const control = choices
    ? select(choices, value, change, key)
    : html`<input id=${key} type="text" inputmode="decimal" size="6" aria-describedby="${key}-help"
        ${settled(value, field)} @change=${(/** @type {Event} */ event) => change(typed(event))} />`;
  return html`<div class="option ${usual ? "changed" : ""}">
    <div class="field"><label for=${key}>${label}</label>${control}</div>
    <p class="help" id="${key}-help">${help} ${span ? say(words.span, { span }) : ""}</p>
    ${remarks(field, editing)}
  </div>`;
}

/** @param {EditorField[]} melds @param {Editing} editing */
function meldTable(melds, editing) {
  const columns = words.times.slice(0, Math.max(...melds.map(({ cells = [] }) => cells.length)));
  const row = (/** @type {EditorField} */ field) => {
    const { key, label, usual } = field;
    const cells = [editing.refusals[key]?.typed ?? field.cells ?? []].flat();
    const change = (/** @type {Event} */ event) => {
      const inputs = /** @type {Element} */ (event.currentTarget).querySelectorAll("input");
      editing.edit({ key, typed: [...inputs].map(({ value }) => value) });
    };
    const cell = (/** @type {string} */ value, /** @type {number} */ at) =>
      html`<td><input type="text" inputmode="decimal" aria-label="${label}, ${columns[at].toLowerCase()}" ${settled(value, field)} /></td>`;
    return html`<tbody class="option ${usual ? "changed" : ""}">
      <tr @change=${change}><th scope="row">${label}</th>${cells.map(cell)}</tr>
      <tr><td colspan=${columns.length + 1}>${remarks(field, editing)}</td></tr>
    </tbody>`;
  };
  return html`<table class="meld-values" .style=${`--columns: ${columns.length}`}>
    <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    ${melds.map(row)}
  </table>`;
}

/** For each input, the engine's last answer and the value in it. @type {WeakMap<Element, [EditorField, string]>} */
const answers = new WeakMap();

/** An input keeps what was typed until the engine answers, and while someone is typing in it.
 * @param {string} value @param {EditorField} answer */
const settled = (value, answer) =>
  ref((input) => {
    if (!(input instanceof HTMLInputElement)) return;
    const [lastAnswer, lastValue] = answers.get(input) ?? [];
    if (value !== lastValue || (answer !== lastAnswer && !input.matches(":focus"))) input.value = value;
    answers.set(input, [answer, value]);
  });
