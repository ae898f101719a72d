// The seats and their piles, with the calls, the trick, the kitty or the stock between them.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { face, fan } from "../../parts/cards.js";
import { table as words } from "../../words/english.js";
import { cardName, say } from "../../words/say.js";
import { SHORT_NAME, seat } from "./seat.js";
import { spotOf } from "./spots.js";

/** @import { Member, ShownKitty, ShownPlay, ShownSeat, ShownStock, State } from "../../line/protocol.js" */
/** @typedef {{showsTrick: boolean, playedKey: string}} Moving */

const MOST_IN_A_PILE = 3; // that are drawn

/** @param {State} state @param {Moving} moving @param {{members: Member[], showsBacks: boolean}} around */
export function felt(state, moving, { members, showsBacks }) {
  const { seats } = state;
  const sitting = (/** @type {string} */ spot) => seats.find((each) => spotOf(seats, each.seat) === spot);
  const seatAt = (/** @type {string} */ spot) => {
    const player = sitting(spot);
    return player
      ? seat(player, state, { member: members.find((each) => each.seat === player.seat), showsBacks })
      : nothing;
  };
  const pileAt = (/** @type {string} */ spot) => pile(sitting(spot), state, moving);
  const middle = html`<div class="middle" data-key="middle">${trick(state, moving)}${calls(state)}</div>`;
  if (seats.length === 2) {
    return html`<div class="felt seats-2">
      <div class="across">${seatAt("top")}${tabled(sitting("top"))}</div>
      <div class="between">
        <div class="flank">${state.stock ? stock(state.stock) : nothing}</div>
        ${middle}
        <div class="flank">${pileAt("top")}${pileAt("bottom")}</div>
      </div>
      <div class="across">${seatAt("bottom")}${tabled(sitting("bottom"))}</div>
    </div>`;
  }
  const hasLongName = seats.some(({ name }) => name.length > SHORT_NAME);
  return html`<div class="felt seats-${seats.length} ${hasLongName ? "long-names" : ""}">
    <div class="flank"><div class="corner">${pileAt("left")}</div>${seatAt("left")}<div class="corner">${pileAt("bottom")}</div></div>
    <div class="centre">${seatAt("top")}${middle}</div>
    <div class="flank"><div class="corner">${pileAt("top")}${pileAt("right")}</div>${seatAt("right")}<div class="corner">${seatAt("bottom")}</div></div>
  </div>`;
}

/** @param {ShownSeat} [player] */
const tabled = (player) =>
  player?.tabled.length
    ? html`<div class="tabled ${player.own ? "own" : ""}"><span class="unseen">${say(words.tabled, { name: player.name })}</span>${fan(player.tabled)}</div>`
    : nothing;

/** A team's tricks lie by the first of its seats. @param {ShownSeat | undefined} player @param {State} state @param {Moving} moving */
function pile(player, { seats, teams, trick }, { showsTrick }) {
  const team = teams.find((each) => seats.find(({ seat }) => each.seats.includes(seat)) === player);
  if (!team?.won) return nothing;
  const gathered = team.won - Number(showsTrick && team.seats.includes(trick?.winner ?? ""));
  return html`<div class="pile" role="img" aria-label=${say(team.tricks ? words.pileWorth : words.pile, { ...team })}>
    <span class="tricks" data-pile=${team.seats.join(" ")}>${Array(Math.min(gathered, MOST_IN_A_PILE)).fill("").map(face)}</span>
    ${gathered ? html`<small>${team.name.length > SHORT_NAME ? "" : team.name} <b>${team.tricks}</b></small>` : nothing}
  </div>`;
}

/** @param {State} state @param {Moving} moving */
function trick({ seat: own, seats, trick, hand }, { showsTrick, playedKey }) {
  const plays = !trick || (trick.winner && !showsTrick) ? [] : trick.plays;
  const key = (/** @type {ShownPlay} */ { seat }) => `trick-${trick?.number}-${seat}`;
  function played(/** @type {ShownPlay} */ play) {
    const tag = play.seat !== trick?.winning ? "" : trick.winner ? words.wins : words.winning;
    const name = say(words.played, { name: play.name, card: cardName(play.card) });
    return html`<div class="played at-${spotOf(seats, play.seat)} ${tag ? "wins" : ""}"
      role="img" aria-label=${tag ? `${name}, ${tag}` : name}
      data-key=${key(play)} data-from=${`${play.seat === own ? playedKey : ""} seat-${play.seat}`.trim()}>${face(play.card)}${tag ? html`<span class="badge bidder">${tag}</span>` : nothing}</div>`;
  }
  const isAwaited = !showsTrick && hand.some(({ action }) => action);
  return html`<div class="trick">${isAwaited ? html`<div class="played at-bottom slot"></div>` : nothing}${repeat(plays, key, played)}</div>`;
}

/** @param {State} state */
function calls({ seats, kitty }) {
  const bubble = (/** @type {ShownSeat} */ { seat, name, call }) =>
    call &&
    html`<div class="call at-${spotOf(seats, seat)} ${call.passed ? "passed" : ""}">
      <span class="unseen">${name}:</span> <b>${call.call}</b>${call.shows ? html`<small>${call.shows}</small>` : nothing}
    </div>`;
  const isQuiet = seats.every(({ call }) => !call);
  return html`<div class="calls ${isQuiet ? "quiet" : ""}">${seats.map(bubble)}${kitty ? kittyOf(kitty) : nothing}</div>`;
}

/** @param {ShownKitty} kitty */
const kittyOf = ({ cards, caption }) =>
  html`<div class="kitty ${cards[0] ? "" : "is-down"}">${fan(cards)}<small>${caption}</small></div>`;

/** @param {ShownStock} stock */
const stock = ({ cards, turned }) =>
  html`<div class="stock" data-key="stock" role="img" aria-label=${say(words.stock, { count: cards, card: cardName(turned) })}>
    <span>${face(turned)}${face("")}</span><small>${say(words.inStock, { count: cards })}</small>
  </div>`;
