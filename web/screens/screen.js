// The element's whole content: a notice, the menu or the table, a dialog, and the live region.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { button, icon, message } from "../parts/widgets.js";
import { table } from "../table/table.js";
import { menu } from "./menu.js";

/** @import { App } from "../app.js" */
/** @typedef {object} Dialog
 * @property {string} title
 * @property {(app: App) => unknown} body
 * @property {(app: App) => unknown} [footer]
 * @property {(app: App) => unknown} [prepare] asks the engine for what the body shows
 * @property {Dialog | null} [back] where closing leads
 * @property {string} [kind] */

/** @param {App} app */
export function screen(app) {
  const { flow, dialog } = app;
  return html`<div class="screen ${app.settings.fourColours ? "four-colours" : ""}" lang="en" tabindex="-1"
    .style=${`--flight: ${app.flight}ms`}>
    <div class="stage" ?inert=${Boolean(dialog)}>${notice(app)}${flow && !app.inMenu ? table(app, flow) : menu(app)}</div>
    ${dialog ? keyed(dialog, sheet(app, dialog)) : nothing}
    <div class="shield" hidden></div>
    <div class="unseen" role="log" aria-live="polite">
      ${repeat(
        app.announcements,
        ({ id }) => id,
        ({ text }) => html`<p>${text}</p>`,
      )}
    </div>
  </div>`;
}

/** @param {App} app */
function notice(app) {
  const { notices, flow, inMenu } = app;
  if (!notices.current && !inMenu && flow?.state.save.copy) {
    return html`<div class="strip paper" role="status">
      <p><b>Practice.</b> Your own game is as you left it.</p>
      ${button("Leave practice", () => app.goBack())}
    </div>`;
  }
  if (!notices.current) return nothing;
  const [id, { text, offer }] = notices.current;
  return html`<div class="strip paper" role="status">
    <p>${text}</p>
    ${offer ? button(...offer) : nothing}
    ${button(icon("close"), () => notices.dismiss(id), { kind: "round", name: "Dismiss" })}
  </div>`;
}

/** Not showModal(), which would freeze the page that the table is embedded in.
 * @param {App} app @param {Dialog} dialog */
function sheet(app, { title, body, footer, back = null, kind = "" }) {
  const close = () => app.open(back);
  const onBackdrop = (/** @type {MouseEvent} */ event) =>
    event.target === event.currentTarget && event.detail < 2 && close();
  const onKey = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close();
  const [said, foot] = [message(app), footer?.(app) ?? nothing];
  return html`<div class="backdrop" @click=${onBackdrop} @keydown=${onKey}>
    <dialog open class="paper ${kind}" aria-labelledby="dialog-title">
      <header>
        <h2 id="dialog-title">${title}</h2>
        ${button(icon("close"), close, { kind: "round", name: "Close" })}
      </header>
      <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">${body(app)}</div>
      <footer class=${said === nothing && foot === nothing ? "" : "filled"}>${said}${foot}</footer>
    </dialog>
  </div>`;
}
