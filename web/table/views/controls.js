// The question being asked, and its buttons. They sit beside the hand and never cover it.
import { html, nothing } from "lit-html";
import { fan, suitMark } from "../../parts/cards.js";
import { button } from "../../parts/widgets.js";
import { table as words } from "../../words/english.js";
import { say } from "../../words/say.js";
import { buttons } from "./buttons.js";

/** @import { Happening, MeldLeft } from "../../line/protocol.js" */
/** @import { Sight } from "../play.js" */
/** @import { Answering, Exits } from "./buttons.js" */

/** @param {Answering} play @param {Exits} exits */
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

/** While cards are being played, the controls give their room to the felt. @param {Sight} play */
function isSlim({ state, picks, aids, sweep }) {
  const { phase, trick, lastTrick, pause, begun, finish } = state;
  const playing = phase !== "meld" && (trick || lastTrick || (phase === "play" && !pause));
  return playing && begun && !finish && !picks.doubtful && !aids.questioned && (!pause || sweep.showing);
}

/** @param {Sight} play */
function crowding({ state, aids }) {
  const { length } = state.prompt.buttons;
  if (state.phase === "meld" && length > 3) return "many";
  return length || state.pause || state.finish || aids.questioned ? "" : "unused";
}

/** @param {Happening[]} missed @param {boolean} hasMoved */
const since = (missed, hasMoved) => html`<p class="since" tabindex="0">
  <b>${hasMoved ? words.since : words.soFar}</b>
  ${missed.map(({ text, cards }) => (cards.length ? html` <span class="with-cards">${text} ${fan(cards)}</span>` : html` ${text}`))}
</p>`;

/** Shown as a game starts, so that the deals cannot be changed later. @param {Sight} play */
function seal({ state: { about, begun, handNumber, lastTrick, seat }, aids }) {
  if (!about.fingerprint || !seat || begun || handNumber > 1 || lastTrick || aids.hint) return nothing;
  return html`<p class="seal">${say(words.fairDeal, { code: about.fingerprint })}</p>`;
}

/** @param {Sight} play */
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

/** @param {Sight} play */
function meldPoints({ state, aids }) {
  if (!state.meldPoints.length || state.phase !== "bid") return nothing; // after that the buttons say it
  const suits = state.meldPoints.map(
    ({ suit, total }) => html`<span>${suitMark(suit, true)} ${total}</span>`,
  );
  return button(html`${words.meld} ${suits}`, () => aids.open("meld"), { kind: "meld-points" });
}
