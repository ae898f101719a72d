// A hand's arithmetic.
import { html, nothing } from "lit-html";
import { sums } from "../../parts/sums.js";
import { button } from "../../parts/widgets.js";
import { challenge, aids as words } from "../../words/english.js";

/** @import { State, Summary } from "../../line/protocol.js" */
/** @import { Position } from "../position.js" */

/** A challenge shows every card, and needs the engine that has them. @param {State} state */
export const mayChallenge = ({ about, over, handsScored }) =>
  handsScored > 0 &&
  about.kind !== "lesson" &&
  about.people.every(({ here }) => here) &&
  (over || !about.competitive) &&
  (over || !about.oneHand);

/** @param {Summary} score @param {Position} position
 * @param {Record<"lookBack" | "undo" | "challenge", () => void> & {review: (hand: number) => void}} open */
export function summary(score, { state, busy }, open) {
  const { aids, handsScored } = state;
  const { title, rows, notes, stamp, set } = score;
  const review = () => open.review(handsScored);
  return html`<div class="summary paper">
    <header><h2>${title}</h2>${stamp ? html`<span class="stamp ${set ? "is-set" : ""}" aria-hidden="true">${stamp}</span>` : nothing}</header>
    ${rows.length ? sums(score) : nothing}
    <div class="notes">${notes.map(({ side, text }) => html`<p>${side ? html`<span class="badge">${side}</span>` : nothing} ${text}</p>`)}</div>
    <div class="links">
      ${button(words.lookBack, open.lookBack, { kind: "quiet" })}
      ${rows.length && aids.includes("review") ? button(words.review, review, { kind: "quiet" }) : nothing}
      ${rows.length && mayChallenge(state) ? button(challenge.short, open.challenge, { kind: "quiet" }) : nothing}
      ${aids.includes("undo") ? button(words.undo, open.undo, { kind: "quiet", action: !busy && "undo" }) : nothing}
    </div>
  </div>`;
}
