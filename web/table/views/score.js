// A hand's arithmetic, and the finish.
import { html, nothing } from "lit-html";
import { face } from "../../parts/cards.js";
import { button } from "../../parts/widgets.js";
import { aids as aidWords, table as words } from "../../words/english.js";
import { say } from "../../words/say.js";

/** @import { GameOver, State, Summary, Sums } from "../../line/protocol.js" */
/** @import { Position } from "../position.js" */

/** @param {Sums} table */
export const sums = ({ columns, rows }) => html`<table class="sums">
  <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
  <tbody>
    ${rows.map(
      ({ kind, label, cells }) =>
        html`<tr class="${kind}-row"><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}
  </tbody>
</table>`;

/** @param {Summary} score @param {Position} position
 * @param {{lookBack: () => void, undo: () => void, review: (hand: number) => void}} open */
export function summary(score, { state: { aids, pad }, busy }, open) {
  const { title, rows, notes } = score;
  const review = () => open.review(pad.lines.length);
  return html`<div class="summary paper">
    <h2>${title}</h2>
    ${rows.length ? sums(score) : nothing} ${notes.map(({ side, text }) => html`<p>${side ? html`<span class="badge">${side}</span>` : nothing} ${text}</p>`)}
    <div class="links">
      ${button(aidWords.lookBack, open.lookBack, { kind: "quiet" })}
      ${rows.length && aids.includes("review") ? button(aidWords.review, review, { kind: "quiet" }) : nothing}
      ${aids.includes("undo") ? button(aidWords.undo, open.undo, { kind: "quiet", action: !busy && "undo" }) : nothing}
    </div>
  </div>`;
}

/** @param {GameOver} end @param {Pick<State, "teams" | "winners" | "about">} state */
export function finish({ won, title, why, seed }, { teams, winners, about: { fingerprint } }) {
  return html`<div class="finish ${won ? "won" : ""}">
    <div class="flourish" aria-hidden="true">
      ${["AH", "TH", "KH", "QH", "JH"].map((card, at) => html`<span .style=${`--at: ${at - 2}`}>${face(won ? card : "")}</span>`)}
    </div>
    <h2>${title}</h2>
    <p>${why}</p>
    <dl>
      ${teams.map(
        ({ name, seats, score }) =>
          html`<div class=${winners.includes(seats[0]) ? "winner" : ""}><dt>${name}</dt><dd>${score}</dd></div>`,
      )}
    </dl>
    ${fingerprint ? html`<p class="small-print">${say(words.dealtFrom, { seed, code: fingerprint })}</p>` : nothing}
  </div>`;
}
