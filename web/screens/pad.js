// The score pad: a line for each hand.
import { html, nothing } from "lit-html";
import { observed } from "../browser/reactive.js";
import { attempt } from "../line/line.js";
import { padTable } from "../parts/pad-table.js";
import { button, waiting } from "../parts/widgets.js";
import { pad as words } from "../words/english.js";
import { gameTitle, say } from "../words/say.js";

/** @import { Ask } from "../line/line.js" */
/** @import { Loading } from "../parts/widgets.js" */
/** @import { Pad } from "../line/protocol.js" */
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
    return html`<p>${gameTitle(about, about.preset)}. ${pad.goal}.</p>
      ${padTable(
        pad.lines,
        teams.map(({ name }) => name),
        handNumber,
      )}
      ${pad.lines.length ? nothing : html`<p>${words.empty}</p>`}
      ${pad.lines.length && reviewable ? html`<p class="help">${words.reviewHelp}</p>` : nothing}`;
  }

  return { title: words.title, prepare, body };
}
