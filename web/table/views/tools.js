// The small buttons in the corners of the felt.
import { html } from "lit-html";
import { button, icon } from "../../parts/widgets.js";
import { aids as words } from "../../words/english.js";

/** @import { Play, Sight } from "../play.js" */

/** @param {Sight & Pick<Play, "askHint">} play @param {Record<"lookBack" | "aids" | "undo", () => void>} open */
export function tools(play, open) {
  const { state, busy, aids, picks } = play;
  /** @param {string} corner @param {Parameters<typeof icon>[0]} picture @param {string} label
   * @param {() => unknown} act @param {"undo" | "analyze" | "hint"} [aid] */
  const tool = (corner, picture, label, act, aid) => {
    const disabled = Boolean(aid && !state.aids.includes(aid));
    const action = !disabled && !busy && aid;
    return button(html`${icon(picture)}<small>${label}</small>`, act, {
      kind: `tool ${corner}`,
      action,
      disabled,
    });
  };
  const lookBack = tool("bottom left", "look", words.lookBack, open.lookBack);
  const analyze = () => aids.open("analyze", { action: state.prompt.bids[picks.bidStep]?.action });
  if (state.about.competitive) return lookBack;
  return html`${tool("top left", "undo", words.undo, open.undo, "undo")}
  ${tool("top right", "aids", words.title, open.aids)}
  ${state.aids.includes("analyze") ? tool("bottom left", "chart", words.analyze, analyze, "analyze") : lookBack}
  ${tool("bottom right", "hint", words.hint, () => play.askHint(), "hint")}`;
}
