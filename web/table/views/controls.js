// The question being asked, and its buttons. They sit beside the hand and never cover it.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { fan, suitMark } from "../../parts/cards.js";
import { table as words } from "../../words/english.js";
import { buttons, hasEnded } from "./buttons.js";

/** @import { Happening, MeldLeft } from "../../line/protocol.js" */
/** @import { Play, Sight } from "../play.js" */
/** @import { Answering, Exits } from "./buttons.js" */

const A_HEADING = 40; // letters at most

/** @param {Answering & Pick<Play, "estimates">} play @param {Exits} exits */
export function controls(play, exits) {
  const { state, picks, aids, sweep } = play;
  const needsRoom = (aids.panel || picks.typed !== null) && !aids.questioned;
  const ending = hasEnded(state) && !sweep.showing ? exits.ending : undefined;
  const said = ending?.note || picks.doubtful?.warning || picks.remark || (!needsRoom && aids.hint?.reason);
  const teaching = !sweep.showing && !needsRoom && state.teaching;
  const isHint = said === aids.hint?.reason;
  const lead = ending?.verdict
    ? html`<b class="verdict">${ending.verdict}</b> `
    : isHint
      ? html`<b>${words.yourTurn}</b> `
      : nothing;
  const line = teaching
    ? html`<span class="teaching">${teaching}</span> <b>${said}</b>`
    : said
      ? html`${lead}${said}`
      : html`${asked(caption(play))} ${detail(play)}`;
  const explained = isHint && Object.keys(play.estimates).length > 0;
  const key = explained && (state.contract.bid ? words.estimatesAre : words.marginsAre);
  const missed = said || aids.panel || picks.lifted.length ? [] : state.since;
  const showsMeldLeft = state.prompt.selection && picks.meldLeft.length && !picks.remark && !state.teaching;
  const notice = teaching || said || ""; // a new one is read from its top
  const prompt = html`<p tabindex=${notice ? 0 : nothing} class="prompt ${state.waiting === "you" ? "yours" : ""} ${notice ? "notice" : ""} ${notice || caption(play) ? "" : "silent"}">${line}${key ? html` <small class="key">${key}</small>` : nothing}${showsMeldLeft ? meldLeft(picks.meldLeft) : nothing}</p>`;
  return html`<div class="controls">
    ${missed.length ? since(missed, state.begun) : nothing}
    <div class="asking ${isSlim(play) && !teaching ? "slim" : ""}">
      ${keyed(notice, prompt)}
      <div class="buttons ${crowding(play)}">${buttons(play, exits)}</div>
    </div>
  </div>`;
}

/** While cards are being played, the controls give their room to the felt. @param {Sight} play */
function isSlim({ state, picks, aids, sweep }) {
  const { phase, trick, lastTrick, pause, finish } = state;
  const playing = phase !== "meld" && (trick || lastTrick || (phase === "play" && !pause));
  return playing && !finish && !picks.doubtful && !aids.questioned && (!pause || sweep.showing);
}

/** @param {Sight} play */
function crowding({ state, picks, aids }) {
  const [{ length }, { bids, selection }] = [state.prompt.buttons, state.prompt];
  if (state.phase === "meld" && length > 3) return "many";
  if (bids.length && picks.typed === null && !aids.questioned) return "bidding";
  return length || bids.length || selection || state.pause || state.finish || aids.questioned ? "" : "unused";
}

/** @param {Happening[]} missed @param {boolean} hasMoved */
const since = (missed, hasMoved) => html`<p class="since" tabindex="0">
  <b>${hasMoved ? words.since : words.soFar}</b>
  ${missed.map(({ text, cards }) => (cards.length ? html` <span class="with-cards">${text} ${fan(cards)}</span>` : html` ${text}`))}
</p>`;

/** A whole sentence would shout in the heading's type. @param {string} [text] */
const asked = (text = "") =>
  html`<span class="asked ${text.length > A_HEADING ? "long" : ""}">${text}</span>`;

/** @param {Sight} play */
function caption({ state, sweep, aids }) {
  if (aids.coachThinking) return words.coachThinking;
  return sweep.showing && state.waiting !== "you" ? state.trick?.caption : state.prompt.text;
}

/** @param {MeldLeft[]} left */
function meldLeft(left) {
  const fallen = html`<span aria-hidden="true">↓</span><span class="unseen">${words.lessThanBefore}</span>`;
  const costly = left.some(({ less }) => less);
  return html`<span class="meld-left">${costly ? html`<b class="less">${words.costsMeld}</b>` : words.meldLeft}
    ${left.map(({ suit, points, less }) => html`<span class=${less ? "less" : ""}>${suitMark(suit, true)}${points}${less ? fallen : nothing}</span> `)}
  </span>`;
}

/** What goes beside the question. @param {Sight} play */
function detail({ state: { prompt, meldPoints, phase }, aids }) {
  if (aids.coachThinking) return nothing;
  if (!meldPoints.length || phase !== "bid")
    return prompt.detail ? html`<span class="detail">${prompt.detail}</span>` : nothing;
  const suits = meldPoints.map(({ suit, total }) => html` <span>${suitMark(suit, true)} ${total}</span>`);
  return html`<span class="detail meld-points">${words.meld}${suits}</span>`;
}
