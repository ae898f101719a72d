// The buttons that answer the question being asked.
import { html, nothing } from "lit-html";
import { suitMark } from "../../parts/cards.js";
import { button } from "../../parts/widgets.js";
import { common, table as words } from "../../words/english.js";
import { say } from "../../words/say.js";
import { waitsAfterPause } from "../spoken.js";
import { bids } from "./bids.js";

/** @import { Button } from "../../line/protocol.js" */
/** @import { Play, Sight } from "../play.js" */
/** @typedef {Sight & Pick<Play, "send" | "act" | "press" | "confirm" | "type" | "typedBid">} Answering */
/** The ways on from a finished game. `hasOwnGame` says that one waits behind it. A guest can only ask for another, and
 * a family's game cannot be played again without its table.
 * @typedef {Record<"toMenu" | "playAgain" | "goBack", () => unknown> & {hasOwnGame: boolean, isGuest?: boolean, hasNoTable?: boolean, ending?: Ending}} Exits */
/** Those of a daily deal or a challenge.
 * @typedef {{verdict?: string, note: string} & Record<"other" | "next", [label: string, act: () => unknown]>} Ending */

/** There is nothing more to go on to. @param {Sight["state"]} state */
export const hasEnded = ({ over, pause, about }) => over && (about.oneHand ? pause === "score" : !pause);

/** @param {Answering} play @param {Exits} exits */
export function buttons(play, exits) {
  const { state, picks, aids, sweep } = play;
  const { selection } = state.prompt;
  /** @param {string} label @param {() => unknown} act @param {string} action @param {string} [kind] */
  const move = (label, act, action, kind = "", disabled = false) =>
    button(label, act, { action: !play.busy && action, kind, disabled });
  if ((state.pause && sweep.showing) || waitsAfterPause(state)) return nothing;
  if (exits.ending && hasEnded(state))
    return html`${button(...exits.ending.other)} ${button(...exits.ending.next, { action: !play.busy && "start", kind: "primary" })}`;
  if (state.pause && state.over && state.about.kind === "copy")
    return button(common.backToGame, exits.goBack, { action: "resume", kind: "primary wide" });
  if (state.pause) return move(words.continue, () => play.send("go_on"), "continue", "primary wide");
  if (state.finish) return waysOn(state.about.kind !== "game", exits);
  const { hint, questioned } = aids;
  if (hint && questioned) {
    return html`${move(words.keepMove, () => play.act(questioned), questioned)}
    ${move(words.takeHint, () => play.act(hint.action), hint.action, "primary")}`;
  }
  const { doubtful, lifted } = picks;
  if (doubtful) {
    return html`${button(words.goBack, () => Object.assign(picks, { doubtful: null }), { kind: "primary" })}
    ${move(say(words.anyway, { move: doubtful.label }), () => play.press(doubtful), doubtful.action)}`;
  }
  if (selection) {
    const label = say(words.sendChosen, { ...selection, count: lifted.length });
    const disabled = play.busy || lifted.length !== selection.size;
    return move(label, () => play.confirm(), "confirm", "primary wide", disabled);
  }
  const choices = state.prompt.buttons.map((each) => choice(play, each));
  return state.prompt.bids.length ? bids(play, choices) : choices;
}

/** @param {boolean} oneOff @param {Exits} exits */
function waysOn(oneOff, { toMenu, playAgain, goBack, hasOwnGame, isGuest, hasNoTable }) {
  if (hasNoTable) return button(common.home, toMenu, { kind: "primary" });
  if (isGuest)
    return html`${button(common.home, toMenu)} ${button(words.askAgain, playAgain, { kind: "primary" })}`;
  const next =
    oneOff && hasOwnGame
      ? button(common.backToGame, goBack, { action: "resume", kind: "primary" })
      : button(oneOff ? words.fullGame : words.playAgain, playAgain, { action: "start", kind: "primary" });
  return html`${button(common.home, toMenu)} ${next}`;
}

/** @param {Answering} play @param {Button} offered */
function choice(play, offered) {
  const { action, label, note, suit, warning, primary } = offered;
  const content = html`${suit ? suitMark(suit) : nothing}<span>${label}</span>${note ? html`<small>${note}</small>` : nothing}`;
  const isHinted = play.aids.hint?.action === action;
  const hintsABid = play.state.prompt.bids.some((bid) => bid.action === play.aids.hint?.action);
  const kind = suit
    ? `trump ${warning ? "risky" : ""}`
    : isHinted || (primary && !hintsABid)
      ? "primary"
      : "";
  return button(content, () => play.press(offered), {
    action: !play.busy && action,
    kind: `${kind} ${isHinted ? "hinted" : ""}`,
  });
}
