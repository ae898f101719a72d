// The question being asked, and its buttons. They sit beside the hand and never cover it.
import { html, nothing } from "lit-html";
import { fan, suitMark } from "../../parts/cards.js";
import { button, icon } from "../../parts/widgets.js";
import { common, table as words } from "../../words/english.js";
import { say } from "../../words/say.js";

/** @import { Button, Happening, MeldLeft } from "../../line/protocol.js" */
/** @import { Play } from "../play.js" */
/** The ways on from a finished game. `hasOwnGame` says that one waits behind it.
 * @typedef {Record<"toMenu" | "playAgain" | "goBack", () => unknown> & {hasOwnGame: boolean}} Exits */

/** @param {Play} play @param {Exits} exits */
export function controls(play, exits) {
  const { state, picks, aids, sweep } = play;
  const said = picks.doubtful?.warning || picks.remark || aids.hint?.reason;
  const teaching = !sweep.showing && state.teaching;
  const line = teaching
    ? html`<span class="teaching">${teaching}</span> <b>${said}</b>`
    : said || caption(play);
  const missed = said || aids.panel || picks.lifted.length ? [] : state.since;
  const showsMeldLeft = state.prompt.selection && picks.meldLeft.length && !picks.remark && !state.teaching;
  return html`<div class="controls ${isSlim(play) && !teaching && !missed.length ? "slim" : ""}">
    ${missed.length ? since(missed, state.begun) : seal(play)}
    <p class="prompt ${state.waiting === "you" ? "yours" : ""} ${said || teaching ? "notice" : ""}">${line}${showsMeldLeft ? meldLeft(picks.meldLeft) : nothing}</p>
    ${meldPoints(play)}
    <div class="buttons ${crowding(play)}">${buttons(play, exits)}</div>
  </div>`;
}

/** While cards are being played, the controls give their room to the felt. @param {Play} play */
function isSlim({ state, picks, aids, sweep }) {
  const { phase, trick, lastTrick, pause, begun, finish } = state;
  const playing = phase !== "meld" && (trick || lastTrick || (phase === "play" && !pause));
  return playing && begun && !finish && !picks.doubtful && !aids.questioned && (!pause || sweep.showing);
}

/** @param {Play} play */
function crowding({ state, aids }) {
  const { length } = state.prompt.buttons;
  if (state.phase === "meld" && length > 3) return "many";
  return length || state.pause || state.finish || aids.questioned ? "" : "unused";
}

/** @param {Happening[]} missed @param {boolean} hasMoved */
const since = (missed, hasMoved) => html`<p class="since" tabindex="0">
  <b>${hasMoved ? words.since : words.soFar}</b>
  ${missed.map(({ text, cards }) => html` ${text} ${cards.length ? fan(cards) : nothing}`)}
</p>`;

/** Shown as a game starts, so that the deals cannot be changed later. @param {Play} play */
function seal({ state: { about, begun, handNumber, lastTrick, seat }, aids }) {
  if (!about.fingerprint || !seat || begun || handNumber > 1 || lastTrick || aids.hint) return nothing;
  return html`<p class="seal">${say(words.fairDeal, { code: about.fingerprint })}</p>`;
}

/** @param {Play} play */
function caption({ state, sweep, aids }) {
  if (aids.coachThinking) return words.coachThinking;
  return sweep.showing && state.waiting !== "you" ? state.trick?.caption : state.prompt.text;
}

/** @param {MeldLeft[]} left */
function meldLeft(left) {
  const fallen = html`<span aria-hidden="true">↓</span><span class="unseen">${words.lessThanBefore}</span>`;
  const costly = left.some(({ less }) => less);
  return html`<span class="meld-left">${costly ? html`<b class="less">${words.costsMeld}</b> ${words.left}` : words.meldLeft}
    ${left.map(({ suit, points, less }) => html`<span class=${less ? "less" : ""}>${suitMark(suit, true)}${points}${less ? fallen : nothing}</span> `)}
  </span>`;
}

/** @param {Play} play */
function meldPoints({ state, aids }) {
  if (!state.meldPoints.length || state.phase !== "bid") return nothing; // after that the buttons say it
  const suits = state.meldPoints.map(
    ({ suit, total }) => html`<span>${suitMark(suit, true)} ${total}</span>`,
  );
  return button(html`${words.meld} ${suits}`, () => aids.open("meld"), { kind: "meld-points" });
}

/** @param {Play} play @param {Exits} exits */
function buttons(play, exits) {
  const { state, picks, aids, sweep } = play;
  const { selection, bids } = state.prompt;
  /** @param {string} label @param {() => unknown} act @param {string} action @param {string} [kind] */
  const move = (label, act, action, kind = "", disabled = false) =>
    button(label, act, { action: !play.position.busy && action, kind, disabled });
  if (state.pause && sweep.showing) return nothing;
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
    const disabled = play.position.busy || lifted.length !== selection.size;
    return move(label, () => play.confirm(), "confirm", "primary wide", disabled);
  }
  return html`${state.prompt.buttons.map((each) => choice(play, each))}${bids.length ? stepper(play) : nothing}`;
}

/** @param {boolean} oneOff @param {Exits} exits */
function waysOn(oneOff, { toMenu, playAgain, goBack, hasOwnGame }) {
  const next =
    oneOff && hasOwnGame
      ? button(common.backToGame, goBack, { action: "resume", kind: "primary" })
      : button(oneOff ? words.fullGame : words.playAgain, playAgain, { action: "start", kind: "primary" });
  return html`${button(common.menu, toMenu)} ${next}`;
}

/** @param {Play} play @param {Button} offered */
function choice(play, offered) {
  const { action, label, note, suit, warning, primary } = offered;
  const content = html`${suit ? suitMark(suit) : nothing}<span>${label}</span>${note ? html`<small>${note}</small>` : nothing}`;
  const kind = suit ? `trump ${warning ? "risky" : ""}` : primary ? "primary" : "";
  return button(content, () => play.press(offered), {
    action: !play.position.busy && action,
    kind: `${kind} ${play.aids.hint?.action === action ? "hinted" : ""}`,
  });
}

/** @param {Play} play */
function stepper(play) {
  const [{ bids }, { bidStep }] = [play.state.prompt, play.picks];
  const label = say(words.bid, { amount: bids[bidStep].label });
  /** @param {number} by @param {"minus" | "plus"} sign @param {string} name */
  const step = (by, sign, name) =>
    button(icon(sign), () => play.stepBid(by), {
      kind: "round",
      name,
      disabled: !bids[bidStep + by],
      repeats: true,
    });
  return html`<div class="stepper">
    ${step(-1, "minus", words.lowerBid)} ${choice(play, { ...bids[bidStep], label, primary: true })}
    ${step(1, "plus", words.higherBid)}
  </div>`;
}
