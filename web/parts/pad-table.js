// A line for each hand, with the running totals.
import { html, nothing } from "lit-html";
import { pad as words } from "../words/english.js";
import { suitMark } from "./cards.js";

/** @import { PadLine } from "../line/protocol.js" */

/** @param {PadLine[]} lines @param {string[]} teams @param {(number: number) => unknown} heading of a line */
export function padTable(lines, teams, heading) {
  const line = (
    /** @type {PadLine} */ { bid, trump, set, gains, totals },
    /** @type {number} */ at,
  ) => html`<tr>
    <th scope="row">${heading(at + 1)}</th>
    <td>${bid} ${trump ? suitMark(trump, true) : nothing}${set ? html` <span class="badge">${words.set}</span>` : nothing}</td>
    ${totals.map((total, team) => html`<td><small>${gains[team]}</small> <b>${total}</b></td>`)}
  </tr>`;
  return html`<table class="pad" .style=${`--teams: ${teams.length}`}>
    <thead><tr>${[words.hand, words.bid, ...teams].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${lines.map(line)}</tbody>
  </table>`;
}
