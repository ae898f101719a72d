// Between two people's turns. The state that comes with it has no card in it.
import { html, nothing } from "lit-html";
import { button } from "../../parts/widgets.js";
import { table as words } from "../../words/english.js";
import { say } from "../../words/say.js";

/** @import { ShownPerson } from "../../line/protocol.js" */
/** @import { Position } from "../position.js" */

/** @param {ShownPerson} person @param {Position} position @param {Record<"reveal" | "undo", () => void>} send */
export function cover({ called: name }, { state, busy }, { reveal, undo }) {
  return html`<section class="cover" aria-labelledby="cover-title">
    <div class="paper">
      <h2 id="cover-title">${say(words.whoseTurn, { name })}</h2>
      <p>${say(words.passDevice, { name })}</p>
      <div class="controls stack">${button(say(words.reveal, { name }), reveal, { action: !busy && "reveal", kind: "primary" })}</div>
      ${state.aids.includes("undo") ? button(words.undoLast, undo, { action: !busy && "undo", kind: "quiet" }) : nothing}
    </div>
  </section>`;
}
