// Dialogs that ask one thing, or hand over one piece of text.
import { html } from "lit-html";
import { button, copyable } from "../parts/widgets.js";

/** @import { Dialog } from "./screen.js" */

/** @param {string} question @param {[label: string, act: () => unknown][]} answers
 * @param {Dialog | null} back @returns {Dialog} */
export const questionDialog = (question, answers, back) => ({
  title: "Are you sure?",
  kind: "narrow",
  back,
  body: (app) => html`<p>${question}</p>
    <div class="stack">
      ${answers.map(([label, act]) =>
        button(label, () => {
          app.open(back);
          act();
          app.draw();
        }),
      )}
      ${button("Cancel", () => app.open(back), { kind: "primary" })}
    </div>`,
});

/** @type {Dialog} */
export const faultDialog = {
  title: "Report a fault",
  body: (app) => html`<p>This holds the game and what went wrong. Send it to whoever runs this site.</p>
    ${copyable(app, "Report", app.faultReport, "Copy the report")}`,
};
