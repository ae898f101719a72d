// The chance of one bid, and a curve for each suit.
import { html, nothing, svg } from "lit-html";
import { aids as words } from "../words/english.js";
import { suitMark } from "./cards.js";
import { select } from "./widgets.js";

/** @import { BidAnalysis } from "../line/protocol.js" */

/** @param {BidAnalysis} found @param {(bid: number) => unknown} choose */
export function chart({ bid, bids, text, axis, curves }, choose) {
  const [first, last] = [axis[0], axis[axis.length - 1]];
  const x = (/** @type {number} */ amount) => 40 + (255 * (amount - first[0])) / (last[0] - first[0] || 1);
  const y = (/** @type {number} */ chance) => 80 - 72 * chance;
  const ticks = axis.filter((_, at) => at % Math.ceil(axis.length / 5) === 0);
  return html`<div class="field">
      ${select(bids, bid, choose, "analyzed")}
      <label class="unseen" for="analyzed">${words.bid}</label><p class="grow" role="status">${text}</p>
    </div>
    <svg class="chart" viewBox="0 0 310 98" role="img" aria-label=${words.chart}>
      ${[0, 0.5, 1].map((chance) => svg`<path class="grid" d="M40 ${y(chance)}H295"/><text x="36" y=${y(chance) + 4} text-anchor="end">${chance * 100}%</text>`)}
      ${ticks.map(([amount, label]) => svg`<text x=${x(amount)} y="95" text-anchor="middle">${label}</text>`)}
      ${bid <= last[0] ? svg`<path class="marker" d="M${x(bid)} 4V84"/>` : nothing}
      ${curves.map(({ suit, chances }) => svg`<polyline class="curve of-${suit}" points=${chances.map((chance, at) => `${x(axis[at][0])},${y(chance)}`).join(" ")}/>`)}
    </svg>
    <p class="legend">
      ${curves.map(
        ({ suit, chance }) =>
          html`<span><svg viewBox="0 0 24 4" aria-hidden="true"><path class="curve of-${suit}" d="M0 2H24" /></svg>${suitMark(suit, true)}${chance}</span>`,
      )}
    </p>`;
}
