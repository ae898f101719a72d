// The aids, in one strip. Two of its places hold what suits the bidding, or else the play.
import { html } from "lit-html";
import { tab } from "../../parts/widgets.js";
import { aids as words } from "../../words/english.js";

/** @import { IconName } from "../../parts/icons.js" */
/** @import { PanelName } from "../aids.js" */
/** @import { Play, Sight } from "../play.js" */

/** @param {Sight & Pick<Play, "askHint" | "typedBid">} play @param {Record<"lookBack" | "aids" | "undo", () => void>} open */
export function tools(play, open) {
  const { state, busy, aids } = play;
  /** @param {IconName} picture @param {string} label @param {() => unknown} act @param {"undo" | "analyze" | "hint"} aid */
  const tool = (picture, label, act, aid) => {
    const disabled = !state.aids.includes(aid);
    return tab(picture, label, act, { action: !disabled && !busy && aid, disabled });
  };
  /** @param {IconName} picture @param {string} label @param {PanelName} name */
  const panel = (picture, label, name) =>
    tab(picture, label, () => (aids.panel === name ? aids.close() : aids.open(name)), {
      disabled: !state.aids.includes(name),
    });
  const analyze = () => aids.open("analyze", { action: (play.typedBid ?? state.prompt.bids[0])?.action });
  const lookBack = tab("look", words.lookBack, open.lookBack);
  const all = html`${tool("undo", words.undo, open.undo, "undo")}
  ${state.aids.includes("meld") ? panel("meld", words.meld, "meld") : lookBack}
  ${state.phase === "bid" && !state.pause ? tool("chart", words.analyze, analyze, "analyze") : panel("counter", words.cardsOut, "counter")}
  ${tool("hint", words.hint, () => play.askHint(), "hint")} ${tab("more", words.more, open.aids)}`;
  return html`<div class="tools tabs" role="group" aria-label=${words.title}>${state.about.competitive ? lookBack : all}</div>`;
}
