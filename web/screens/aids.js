// The list of aids.
import { html, nothing } from "lit-html";
import { row } from "../parts/widgets.js";
import { aids as words } from "../words/english.js";

/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { PanelName } from "../table/aids.js" */
/** @import { Play } from "../table/play.js" */

const PICTURES = /** @type {const} */ ({
  analyze: "chart",
  meld: "meld",
  counter: "counter",
  hands: "hands",
});

/** @param {{play: Pick<Play, "state" | "aids" | "send">, dialogs: Dialogs, open: {lookBack: () => void}}} parts
 * @returns {Dialog} */
export function aidsDialog({ play, dialogs, open }) {
  const usable = (/** @type {PanelName | "replay"} */ name) => ({
    disabled: !play.state.aids.includes(name),
  });
  const panel = (/** @type {PanelName} */ name) => {
    const show = () => {
      dialogs.close();
      play.aids.open(name);
    };
    const neverHere = name === "hands" && play.state.about.people.length > 1;
    return neverHere ? nothing : row(PICTURES[name], words.panels[name], show, usable(name));
  };
  const replay = () => {
    play.send("replay");
    dialogs.close();
  };
  const body = () => html`<div class="list">
    ${/** @type {PanelName[]} */ (Object.keys(words.panels)).map(panel)} ${row("look", words.lookBack, open.lookBack)}
    ${row("replay", words.replayHand, () => dialogs.confirm(words.replayQuestion, [[words.replay, replay]]), usable("replay"))}
  </div>`;
  return { title: words.title, kind: "narrow", personal: true, body };
}
