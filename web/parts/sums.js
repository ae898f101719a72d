// A table of figures: a hand's arithmetic, or statistics.
import { html } from "lit-html";

/** @import { Sums } from "../line/protocol.js" */

/** @param {Sums} table */
export const sums = ({ columns, rows }) => html`<table class="sums">
  <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
  <tbody>
    ${rows.map(
      ({ kind, label, cells, struck }) =>
        html`<tr class="${kind}-row"><th scope="row">${label}</th>${cells.map((cell, at) => html`<td>${struck?.includes(at) ? html`<s>${cell}</s>` : cell}</td>`)}</tr>`,
    )}
  </tbody>
</table>`;
