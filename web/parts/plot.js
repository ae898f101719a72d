// Bars over time, above and below a line at nought.
import { html, nothing } from "lit-html";
import { progress as words } from "../words/english.js";
import { say } from "../words/say.js";

/** @import { Bar } from "../line/protocol.js" */

/** @param {Bar[]} bars oldest first @param {boolean} areCosts so that less is better */
export function plot(bars, areCosts) {
  const sorted = [...bars].sort((a, b) => a.value - b.value);
  const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]];
  const [top, foot] = [Math.max(highest.value, 0), Math.min(lowest.value, 0)];
  const share = (/** @type {number} */ value) => `${(100 * value) / (top - foot || 1)}%`;
  const bar = (/** @type {Bar} */ { value, text }) =>
    html`<span title=${text}><i class=${value < 0 ? "below" : ""} .style=${`bottom: ${share(Math.min(value, 0) - foot)}; height: ${share(Math.abs(value))}`}></i></span>`;
  return html`<div class="plot ${areCosts ? "costs" : ""}" role="img" aria-label=${say(words.bars, { figures: bars.map(({ text }) => text).join(", ") })}>
    <div class="axis"><small>${top ? highest.text : foot ? 0 : nothing}</small><small>${foot ? lowest.text : 0}</small></div>
    <div class="bars" .style=${`--nought: ${share(-foot)}`}>${bars.map(bar)}</div>
    <div class="when"><small>${words.earlier}</small><small>${words.latest}</small></div>
  </div>`;
}
