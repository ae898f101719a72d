// A table of figures: a hand's arithmetic, or statistics.
import { html, nothing } from "lit-html";
import { fan } from "./cards.js";

/** @import { Summary, Sums } from "../line/protocol.js" */

const SHORT = 6; // letters

/** @param {Sums} table */
export const sums = ({ columns, rows }) => html`<table class="sums ${columns.length > 2 ? "broad" : ""}">
  <thead><tr><td></td>${columns.map((name) => html`<th scope="col" class=${name.length > SHORT ? "long" : ""}>${name}</th>`)}</tr></thead>
  <tbody>
    ${rows.map(
      ({ kind, label, cells, struck }) =>
        html`<tr class="${kind}-row"><th scope="row">${label}</th>${cells.map((cell, at) => html`<td>${struck?.includes(at) ? html`<s>${cell}</s>` : cell}</td>`)}</tr>`,
    )}
  </tbody>
</table>`;

/** A hand's headline, arithmetic and notes. @param {Summary} score */
export function reckoning(score, isInADialog = false) {
  const { title, rows, notes, stamp, set, claimed } = score;
  return html`<header>
      ${isInADialog ? html`<h3>${title}</h3>` : html`<h2>${title}</h2>`}${stamp ? html`<span class="stamp ${set ? "is-set" : ""}" aria-hidden="true">${stamp}</span>` : nothing}
    </header>
    ${rows.length ? sums(score) : nothing}
    <div class="notes">${fan(claimed)}${notes.map(({ side, text }) => html`<p>${side ? html`<b>${side}:</b>` : nothing} ${text}</p>`)}</div>`;
}
