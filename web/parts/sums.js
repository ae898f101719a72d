// A table of figures: a hand's arithmetic, or statistics.
import { html } from "lit-html";

/** @import { Sums } from "../line/protocol.js" */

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
