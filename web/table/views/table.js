// The table: the board, and then the cover, or the felt, the hand and the controls.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { table as words } from "../../words/english.js";
import { gameTitle, say } from "../../words/say.js";
import { planFor } from "../layout.js";
import { bidKeypad } from "./bids.js";
import { board } from "./board.js";
import { controls } from "./controls.js";
import { cover } from "./cover.js";
import { felt } from "./felt.js";
import { finish } from "./finish.js";
import { hand } from "./hand.js";
import { meldSpread } from "./meld.js";
import { panel } from "./panels.js";
import { mayChallenge, summary } from "./score.js";
import { tools } from "./tools.js";

/** @import { Piece } from "../../browser/pieces.js" */
/** @import { Member } from "../../line/protocol.js" */
/** @import { Play } from "../play.js" */
/** @import { Exits } from "./buttons.js" */
/** @typedef {Record<"gameMenu" | "pad" | "lookBack" | "aids" | "undo" | "people" | "challenge", () => void> & {review: (hand: number) => void}} Open */

const LAST = true; // the felt waits until the rest has taken its room
const ROOMY = 640; // pixels each way, at which the others' cards are drawn too

/** @param {Play} play
 * @param {{open: Open, exits: Exits, size: {width: number, height: number}, members: Member[],
 *   isCutOff: boolean, piece: Piece}} around `members` are those of a table for several devices */
export function table(play, { open, exits, size, members, isCutOff, piece }) {
  const { state, position } = play;
  const onTap = (/** @type {Event} */ event) =>
    !(/** @type {Element} */ (event.target).closest("button")) && play.hurry();
  const reveal = () => play.send("reveal");
  const isSettled = !play.sweep.showing && (state.pause === "score" || state.finish);
  const shared = state.about.people.length > 1;
  const { bids, buttons, selection } = state.prompt;
  const isChoosing = bids.length > 0 || buttons.length > 2 || selection || state.teaching;
  const asked = isChoosing ? "choosing" : state.pause && !play.sweep.showing && !exits.ending && "paused";
  const showsBacks = Math.min(size.width, size.height) >= ROOMY;
  const looks = [
    planFor(size),
    state.seats.length === 2 && "for-two",
    state.pause === "meld" && "melding",
    asked,
    state.phase === "play" && (play.aids.hint || play.picks.remark) && "advising",
    shared && "shared",
    state.cover && "covered",
    isCutOff && !state.over && "halted",
  ];
  return html`<div class="table ${looks.filter(Boolean).join(" ")}" data-position=${state.revision} @click=${onTap}>
    <h1 class="unseen">${say(words.heading, { title: gameTitle(state.about, state.about.preset) })}</h1>
    ${piece(() => board(isSettled ? { ...state, needs: [] } : state, open, members.length > 0))}
    ${
      state.cover
        ? cover(state.cover, position, { reveal, undo: open.undo })
        : html`<div class="cloth rail"></div>
          ${piece(() => middle(play, open, { members, showsBacks, isGuest: exits.isGuest, piece }), LAST)}
          ${piece(() => hand(play, size, piece))} ${piece(() => controls(play, exits))} ${piece(() => tools(play, open))}`
    }
  </div>`;
}

/** The felt, or whatever lies on it to be read. @param {Play} play @param {Open} open
 * @param {Parameters<typeof felt>[2] & {isGuest?: boolean, piece: Piece}} around */
function middle(play, open, { isGuest, piece, ...around }) {
  const { state, position, aids, sweep } = play;
  const reading = (/** @type {string} */ name, /** @type {unknown} */ content) =>
    keyed(
      name,
      html`<div class="felt reading" tabindex="0" role="group" aria-label=${name}>${content}</div>`,
    );
  const challenge = !isGuest && mayChallenge(state) && open.challenge; // a guest has no engine to write one
  if (aids.panel) return panel(aids.panel, aids, state.trick);
  if (play.picks.typed !== null) return bidKeypad(play);
  if (state.pause === "meld") return reading(words.meld, meldSpread(state, play.arriving, piece));
  if (state.summary && !sweep.showing)
    return reading(words.score, summary(state.summary, position, { ...open, challenge }));
  if (state.finish && !state.pause) return reading(words.gameOver, finish(state.finish, state, challenge));
  return felt(state, { showsTrick: sweep.showing, playedKey: play.playedKey }, around);
}
