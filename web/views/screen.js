// The element's whole content: the menu or the table, a dialog above it, and the live region.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { menu } from "./menu.js";
import { button, icon } from "./parts.js";
import { table } from "./table.js";

/** @import { App } from "../app.js" */
/** @typedef {{title: string, body: (app: App) => unknown, kind?: string}} Dialog */

/** @param {App} app */
export function screen(app) {
  const { flow, dialog } = app;
  const close = () => app.dialog && app.open(null);
  const onBackdrop = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
  return html`<div class="screen ${app.settings.fourColours ? "four-colours" : ""}" lang="en" tabindex="-1"
    .style=${`--flight: ${app.flight}ms`}>
    ${flow && !app.inMenu ? table(app, flow) : menu(app)}
    <dialog class="paper ${dialog?.kind ?? ""}" aria-labelledby="dialog-title" @close=${close} @click=${onBackdrop}>
      ${
        dialog
          ? html`<header>
                <h2 id="dialog-title">${dialog.title}</h2>
                ${button(icon("close"), close, { kind: "round", name: "Close" })}
              </header>
              <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">${dialog.body(app)}</div>`
          : nothing
      }
    </dialog>
    <div class="unseen" role="log" aria-live="polite">
      ${repeat(
        app.announcements,
        ({ id }) => id,
        ({ text }) => html`<p>${text}</p>`,
      )}
    </div>
  </div>`;
}
