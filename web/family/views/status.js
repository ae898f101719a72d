// The table's status, and what has just been said.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../../parts/widgets.js";

/** @import { Status } from "../status.js" */

/** The announcer reads it out. @param {Status | null} status @param {"strip" | "standing"} kind */
export function statusLine(status, kind) {
  if (!status) return nothing;
  const { text, remedies = [] } = status;
  const kindOf = (/** @type {number} */ at) => (status.calls && at === remedies.length - 1 ? "primary" : "");
  const buttons = remedies.map(({ label, act, action }, at) =>
    button(label, act, { action, kind: kindOf(at) }),
  );
  return html`<div class="${kind} status paper">
    <p>${text}</p>
    ${buttons.length ? html`<div class="together">${buttons}</div>` : nothing}
  </div>`;
}

/** @param {string} text */
export const remark = (text) =>
  text ? keyed(text, html`<p class="remark" aria-hidden="true">${text}</p>`) : nothing;
