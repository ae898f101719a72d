// The score pad: a line for each hand.
import { html, nothing } from "lit-html";
import { observed } from "../browser/reactive.js";
import { attempt } from "../line/line.js";
import { suitMark } from "../parts/cards.js";
import { button, waiting } from "../parts/widgets.js";
import { pad as words } from "../words/english.js";
import { gameTitle, say } from "../words/say.js";

/** @import { Ask } from "../line/line.js" */
/** @import { Loading } from "../parts/widgets.js" */
/** @import { Pad, PadLine } from "../line/protocol.js" */
/** @import { Dialog } from "../shell/dialogs.js" */
/** @import { Position } from "../table/position.js" */

/** @param {Position} position @param {Loading & {ask: Ask}} engine
 * @param {{review: (hand: number) => void}} open @returns {Dialog} */
export function padDialog(position, engine, open) {
  const shown = observed({ pad: /** @type {Pad | null} */ (null) });
  let asked = -1;

  /** Again whenever a hand is scored while it is open. */
  async function prepare() {
    asked = position.state.handsScored;
    shown.pad = (await attempt(engine.ask("pad", {}))) ?? shown.pad;
  }

  function body() {
    const [{ teams, about, aids, handsScored }, { pad }] = [position.state, shown];
    if (!pad) return waiting(engine);
    if (asked !== handsScored) queueMicrotask(prepare);
    const reviewable = aids.includes("review");
    const handNumber = (/** @type {number} */ number) =>
      reviewable
        ? button(number, () => open.review(number), { name: say(words.review, { number }) })
        : number;
    const line = (
      /** @type {PadLine} */ { bid, trump, set, gains, totals },
      /** @type {number} */ at,
    ) => html`<tr>
      <th scope="row">${handNumber(at + 1)}</th>
      <td>${bid} ${trump ? suitMark(trump, true) : nothing}${set ? html` <span class="badge">${words.set}</span>` : nothing}</td>
      ${totals.map((total, team) => html`<td><small>${gains[team]}</small> <b>${total}</b></td>`)}
    </tr>`;
    return html`<p>${gameTitle(about, about.preset)}. ${pad.goal}.</p>
      <table class="pad">
        <thead>
          <tr>${[words.hand, words.bid, ...teams.map(({ name }) => name)].map((name) => html`<th scope="col">${name}</th>`)}</tr>
        </thead>
        <tbody>${pad.lines.map(line)}</tbody>
      </table>
      ${pad.lines.length ? nothing : html`<p>${words.empty}</p>`}
      ${pad.lines.length && reviewable ? html`<p class="help">${words.reviewHelp}</p>` : nothing}`;
  }

  return { title: words.title, prepare, body };
}
