// A hand's arithmetic.
import { html, nothing } from "lit-html";
import { sums } from "../../parts/sums.js";
import { button } from "../../parts/widgets.js";
import { aids as words } from "../../words/english.js";

/** @import { Summary } from "../../line/protocol.js" */
/** @import { Position } from "../position.js" */

/** @param {Summary} score @param {Position} position
 * @param {{lookBack: () => void, undo: () => void, review: (hand: number) => void}} open */
export function summary(score, { state: { aids, pad }, busy }, open) {
  const { title, rows, notes } = score;
  const review = () => open.review(pad.lines.length);
  return html`<div class="summary paper">
    <h2>${title}</h2>
    ${rows.length ? sums(score) : nothing} ${notes.map(({ side, text }) => html`<p>${side ? html`<span class="badge">${side}</span>` : nothing} ${text}</p>`)}
    <div class="links">
      ${button(words.lookBack, open.lookBack, { kind: "quiet" })}
      ${rows.length && aids.includes("review") ? button(words.review, review, { kind: "quiet" }) : nothing}
      ${aids.includes("undo") ? button(words.undo, open.undo, { kind: "quiet", action: !busy && "undo" }) : nothing}
    </div>
  </div>`;
}
