// The house rules editor. The engine says what the options are; this only lays them out.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { presets } from "../built.js";
import { button, select, typed, waiting } from "../parts/widgets.js";
import { LONGEST_NAME } from "../storage/kept-rules.js";

/** @import { App } from "../app.js" */
/** @import { EditorField } from "../line/protocol.js" */

const TIMES = ["Single", "Double", "Triple", "Quad"];

/** @type {import("./screen.js").Dialog} */
export const editorDialog = {
  title: "House rules",
  prepare(app) {
    app.rulebook.editor = null;
    app.draw(); // so that the last rules' buttons cannot be pressed meanwhile
    return app.rulebook.edit();
  },
  body(app) {
    const { rulebook } = app;
    const { editor } = rulebook;
    if (!editor) return waiting(app);
    const titles = presets.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]));
    const rename = (/** @type {Event} */ event) => {
      Object.assign(rulebook, { name: typed(event), edited: true });
      app.draw();
    };
    return html`<div class="field">
        <label for="name">Name</label>
        <input id="name" type="text" maxlength=${LONGEST_NAME} placeholder="Our kitchen table" .value=${live(rulebook.name)} @input=${rename} />
      </div>
      <div class="field">
        <label for="preset">Start from</label>${select(titles, editor.preset, (text) => startOver(app, text), "preset")}
      </div>
      ${editor.groups.map(({ name, options }) => group(app, name, options))}`;
  },
  footer(app) {
    const { rulebook } = app;
    const { editor, origin } = rulebook;
    if (!editor) return nothing;
    const renamed = origin && rulebook.name.trim() && rulebook.name.trim() !== origin;
    const remove = () => {
      rulebook.kept.remove(origin);
      rulebook.pick(editor.preset);
      app.open(null);
    };
    return html`${editor.note ? html`<p role="status">${editor.note}</p>` : nothing}
    ${origin ? button("Delete", () => app.confirm(`Delete “${origin}”?`, [["Delete", remove]])) : nothing}
    ${button("Reset all", () => startOver(app, editor.preset), { disabled: !editor.differences.length })}
    ${renamed ? button("Rename", () => rulebook.keep(origin)) : nothing}
    ${button(renamed ? "Keep as new" : "Keep", () => rulebook.keep())}
    ${button("Play", () => rulebook.play(), { kind: "primary" })}`;
  },
};

/** @param {App} app @param {string} text */
function startOver(app, text) {
  const reset = () => app.rulebook.edit({ text });
  if (!app.rulebook.editor?.differences.length) return reset();
  app.confirm("This clears the changes that you have made.", [["Clear them", reset]]);
}

/** @param {App} app @param {string} name @param {EditorField[]} options */
function group(app, name, options) {
  const changed = options.filter(({ usual }) => usual).length;
  return html`<details>
    <summary>${name} ${changed ? html`<span class="badge bidder">${changed} changed</span>` : nothing}</summary>
    ${options[0].cells ? meldTable(app, options) : options.map((each) => option(app, each))}
  </details>`;
}

/** What differs, what is idle, and what was refused. @param {App} app @param {EditorField} field */
function remarks({ rulebook }, { key, label, usual, idle }) {
  const refusal = rulebook.refusals.get(key);
  const reset = () => rulebook.edit({ key, typed: null });
  return html`${idle ? html`<p class="idle">${idle}</p>` : nothing}
  ${refusal ? html`<p class="problem" role="alert">${refusal.why}</p>` : nothing}
  ${usual ? html`<p class="usual"><span>Changed from: ${usual}</span> ${button("Reset", reset, { name: `Reset ${label}` })}</p>` : nothing}`;
}

/** Shows what was last typed until the engine answers, and the engine's value after.
 * @param {App} app @param {string} value */
const settle = ({ root }, value) => (root.activeElement?.matches("input") ? value : live(value));

/** @param {App} app @param {EditorField} field */
function option(app, field) {
  const { key, label, help, choices, span, usual } = field;
  const value = String(app.rulebook.refusals.get(key)?.typed ?? field.value ?? "");
  const change = (/** @type {string} */ typed) => app.rulebook.edit({ key, typed });
  const control = choices
    ? select(choices, value, change, key)
    : html`<input id=${key} type="text" inputmode="decimal" size="6" aria-describedby="${key}-help"
        .value=${settle(app, value)} @change=${(/** @type {Event} */ event) => change(typed(event))} />`;
  return html`<div class="option ${usual ? "changed" : ""}">
    <div class="field"><label for=${key}>${label}</label>${control}</div>
    <p class="help" id="${key}-help">${help} ${span ? `From ${span}.` : ""}</p>
    ${remarks(app, field)}
  </div>`;
}

/** @param {App} app @param {EditorField[]} melds */
function meldTable(app, melds) {
  const columns = TIMES.slice(0, Math.max(...melds.map(({ cells = [] }) => cells.length)));
  const row = (/** @type {EditorField} */ field) => {
    const { key, label, usual } = field;
    const cells = [app.rulebook.refusals.get(key)?.typed ?? field.cells ?? []].flat();
    const change = (/** @type {Event} */ event) => {
      const inputs = /** @type {Element} */ (event.currentTarget).querySelectorAll("input");
      app.rulebook.edit({ key, typed: [...inputs].map(({ value }) => value) });
    };
    const cell = (/** @type {string} */ value, /** @type {number} */ at) =>
      html`<td><input type="text" inputmode="decimal" aria-label="${label}, ${TIMES[at].toLowerCase()}" .value=${settle(app, value)} /></td>`;
    return html`<tbody class="option ${usual ? "changed" : ""}">
      <tr @change=${change}><th scope="row">${label}</th>${cells.map(cell)}</tr>
      <tr><td colspan=${columns.length + 1}>${remarks(app, field)}</td></tr>
    </tbody>`;
  };
  return html`<table class="meld-values" .style=${`--columns: ${columns.length}`}>
    <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    ${melds.map(row)}
  </table>`;
}
