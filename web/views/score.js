// A hand's arithmetic, the score pad, and the finish.
import { html, nothing } from "lit-html";
import { face, suitMark } from "./cards.js";
import { lookBackDialog } from "./look-back.js";
import { button } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { State, Summary } from "../state.js" */

/** @param {App} app @param {Summary} summary */
export function summary(app, { title, columns, rows, notes }) {
  const sums = html`<table class="sums">
    <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        ({ label, cells }) =>
          html`<tr data-row=${label}><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
      )}
    </tbody>
  </table>`;
  return html`<div class="summary paper">
    <h2>${title}</h2>
    ${rows.length ? sums : nothing} ${notes.map(({ side, text }) => html`<p>${side ? html`<span class="badge">${side}</span>` : nothing} ${text}</p>`)}
    <div class="links">${button("Look back", () => app.open(lookBackDialog), { kind: "quiet" })}</div>
  </div>`;
}

/** @param {State} state */
export function finish({ finish, teams, winners }) {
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
  </div>`;
}

/** @type {import("./screen.js").Dialog} */
export const padDialog = {
  title: "Score pad",
  body({ flow }) {
    if (!flow) return nothing;
    const { pad, teams, title } = flow.state;
    return html`<p>${title}. ${pad.goal}.</p>
      <table class="pad">
        <thead>
          <tr><th scope="col">Hand</th><th scope="col">Bid</th>${teams.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr>
        </thead>
        <tbody>
          ${pad.lines.map(
            ({ bid, trump, set, gains, totals }, at) => html`<tr>
              <th scope="row">${at + 1}</th>
              <td>${bid} ${suitMark(trump, true)}${set ? html` <span class="badge">Set</span>` : nothing}</td>
              ${totals.map((total, team) => html`<td><small>${gains[team]}</small> <b>${total}</b></td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
      ${pad.lines.length ? nothing : html`<p>No hand has been scored yet.</p>`}`;
  },
};
