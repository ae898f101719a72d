// A table of figures: a hand's arithmetic, or statistics.
import { html } from "lit-html";

/** @import { Sums } from "../line/protocol.js" */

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
