// A hand's arithmetic.
import { html, nothing } from "lit-html";
import { sums } from "../../parts/sums.js";
import { button } from "../../parts/widgets.js";
import { aids as words } from "../../words/english.js";

/** @import { Summary } from "../../line/protocol.js" */
/** @import { Position } from "../position.js" */

/** @param {Summary} score @param {Position} position
 * @param {{lookBack: () => void, undo: () => void, review: (hand: number) => void}} open */
export function summary(score, { state: { aids, handsScored }, busy }, open) {
  const { title, rows, notes, stamp, set } = score;
  const review = () => open.review(handsScored);
  return html`<div class="summary paper">
    <header><h2>${title}</h2>${stamp ? html`<span class="stamp ${set ? "is-set" : ""}" aria-hidden="true">${stamp}</span>` : nothing}</header>
    ${rows.length ? sums(score) : nothing}
    <div class="notes">${notes.map(({ side, text }) => html`<p>${side ? html`<span class="badge">${side}</span>` : nothing} ${text}</p>`)}</div>
    <div class="links">
      ${button(words.lookBack, open.lookBack, { kind: "quiet" })}
      ${rows.length && aids.includes("review") ? button(words.review, review, { kind: "quiet" }) : nothing}
      ${aids.includes("undo") ? button(words.undo, open.undo, { kind: "quiet", action: !busy && "undo" }) : nothing}
    </div>
  </div>`;
}
