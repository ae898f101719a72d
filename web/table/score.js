// A hand's arithmetic, the score pad, and the finish.
import { html, nothing } from "lit-html";
import { face, suitMark } from "../parts/cards.js";
import { button } from "../parts/widgets.js";
import { lookBackDialog } from "../screens/look-back.js";
import { reviewDialog } from "../screens/review.js";
import { undoLink } from "./tools.js";

/** @import { App } from "../app.js" */
/** @import { Flow } from "./play.js" */
/** @import { State, Summary } from "../line/protocol.js" */

/** @param {Summary} table */
export const sums = ({ columns, rows }) => html`<table class="sums">
  <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
  <tbody>
    ${rows.map(
      ({ label, cells }) =>
        html`<tr data-row=${label}><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}
  </tbody>
</table>`;

/** @param {App} app @param {Flow} flow @param {Summary} score */
export function summary(app, flow, score) {
  const { title, rows, notes } = score;
  const { aids, pad } = flow.state;
  const review = () => app.open(reviewDialog(pad.lines.length));
  return html`<div class="summary paper">
    <h2>${title}</h2>
    ${rows.length ? sums(score) : nothing} ${notes.map(({ side, text }) => html`<p>${side ? html`<span class="badge">${side}</span>` : nothing} ${text}</p>`)}
    <div class="links">${button("Look back", () => app.open(lookBackDialog), { kind: "quiet" })}
      ${rows.length && aids.includes("review") ? button("Review", review, { kind: "quiet" }) : nothing} ${undoLink(flow)}</div>
  </div>`;
}

/** @param {State} state */
export function finish({ finish, teams, winners, fingerprint }) {
  return html`<div class="finish ${finish?.won ? "won" : ""}">
    <div class="flourish" aria-hidden="true">
      ${["AH", "TH", "KH", "QH", "JH"].map((card, at) => html`<span .style=${`--at: ${at - 2}`}>${face(finish?.won ? card : "")}</span>`)}
    </div>
    <h2>${finish?.title}</h2>
    <p>${finish?.why}</p>
    <dl>
      ${teams.map(
        ({ name, seats, score }) =>
          html`<div class=${winners.includes(seats[0]) ? "winner" : ""}><dt>${name}</dt><dd>${score}</dd></div>`,
      )}
    </dl>
    ${fingerprint ? html`<p class="small-print">Dealt from seed ${finish?.seed}, with fair deal code ${fingerprint}.</p>` : nothing}
  </div>`;
}

/** @type {import("../screens/screen.js").Dialog} */
export const padDialog = {
  title: "Score pad",
  body(app) {
    if (!app.flow) return nothing;
    const { pad, teams, title, aids, fingerprint, finish } = app.flow.state;
    const review = (/** @type {number} */ hand) =>
      button(hand, () => app.open(Object.assign(reviewDialog(hand), { back: padDialog })), {
        name: `Review hand ${hand}`,
      });
    return html`<p>${title}. ${pad.goal}.</p>
      <table class="pad">
        <thead>
          <tr><th scope="col">Hand</th><th scope="col">Bid</th>${teams.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr>
        </thead>
        <tbody>
          ${pad.lines.map(
            ({ bid, trump, set, gains, totals }, at) => html`<tr>
              <th scope="row">${aids.includes("review") ? review(at + 1) : at + 1}</th>
              <td>${bid} ${suitMark(trump, true)}${set ? html` <span class="badge">Set</span>` : nothing}</td>
              ${totals.map((total, team) => html`<td><small>${gains[team]}</small> <b>${total}</b></td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
      ${pad.lines.length ? nothing : html`<p>No hand has been scored yet.</p>`}
      ${pad.lines.length && aids.includes("review") ? html`<p class="help">Tap a hand’s number to review it.</p>` : nothing}
      <p class="help">
        ${
          fingerprint
            ? `Every deal was fixed before the first card, by a seed whose fingerprint is the fair deal code, ${fingerprint}. ${finish ? `The seed was ${finish.seed}.` : "The seed is shown when the game ends."}`
            : "The deals of this game were set by hand."
        }
      </p>`;
  },
};
