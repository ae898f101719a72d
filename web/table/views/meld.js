// Everyone's meld, laid out at their seats.
import { html, nothing } from "lit-html";
import { atOnce } from "../../browser/pieces.js";
import { fan, suitMark } from "../../parts/cards.js";
import { icon } from "../../parts/icons.js";
import { table as words } from "../../words/english.js";
import { badges, nameOf, pictureOf } from "./seat.js";
import { spotOf, teamOf } from "./spots.js";

/** @import { MeldPart, SeatMeld, State } from "../../line/protocol.js" */

const NAMES_A_LINE = 3;

/** What the styles need, to make the cards as large as will fit. @param {Pick<State, "melds" | "kitty">} state */
function crowding({ melds, kitty }) {
  const laid = melds.filter(({ cards }) => cards.length);
  const most = Math.max(1, ...laid.map(({ cards }) => cards.length));
  const lines = laid.map(({ parts }) => Math.ceil(parts.length / NAMES_A_LINE));
  const names = lines.reduce((sum, each) => sum + each, 0);
  const deepest = Math.max(1, ...lines) + (kitty ? 3 : 0);
  const others = melds.length - laid.length + Number(Boolean(kitty)); // each takes about three lines
  return `--most: ${most}; --laid: ${laid.length || 1}; --lines: ${names + 3 * others}; --deepest: ${deepest}`;
}

/** @param {Pick<State, "melds" | "seats" | "teams" | "about" | "kitty">} state
 * @param {Parameters<typeof fan>[1]} [draw] @param {import("../../browser/pieces.js").Piece} [piece] */
export function meldSpread(state, draw, piece = atOnce) {
  const { melds, seats, teams, kitty } = state;
  const laidOut = (/** @type {SeatMeld} */ { seat, total, cards, parts, note, big }) => {
    const player = seats.find((each) => each.seat === seat);
    if (!player) return nothing;
    return html`<div class="meld at-${spotOf(seats, seat)} team-${teamOf(teams, seat)} ${big ? "big" : ""}">
      <p class="meld-head">
        ${pictureOf(player, state)}${nameOf(player)}${badges({ dealer: player.dealer, declarer: false })}
        <b class="total">${big ? html`${icon("star")}<span class="unseen">${words.bigMeld}</span>` : nothing}${total}</b>
      </p>
      ${fan(cards, draw)}
      <p class="meld-parts">${parts.map(meldPart)}${note}</p>
      ${player.declarer && kitty ? html`<p class="from-kitty">${kitty.name} ${fan(kitty.cards)}</p>` : nothing}
    </div>`;
  };
  return html`<div class="melds melds-${melds.length}" .style=${crowding(state)}>${melds.map((each) => piece(() => laidOut(each)))}</div>`;
}

/** @param {MeldPart} part */
export const meldPart = ({ name, suit, points }) =>
  html`<span>${name} ${suit ? suitMark(suit, true) : nothing} <b>${points}</b></span> `;
