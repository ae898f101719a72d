// One seat: its picture, its name and its cards' backs.
import { html, nothing } from "lit-html";
import { fan } from "../../parts/cards.js";
import { portrait } from "../../parts/portrait.js";
import { absenceOf, presenceDot } from "../../parts/presence.js";
import { table as words } from "../../words/english.js";
import { spotOf, teamOf } from "./spots.js";

/** @import { Member, ShownSeat, State } from "../../line/protocol.js" */
/** @typedef {Pick<State, "seats" | "teams" | "about">} Company */

export const SHORT_NAME = 7; // letters

/** @param {Pick<ShownSeat, "dealer" | "declarer">} seat */
export function badges({ dealer, declarer }) {
  return html`${dealer ? html`<span class="badge">${words.dealer}</span>` : nothing}
  ${declarer ? html`<span class="badge bidder">${words.bidder}</span>` : nothing}`;
}

/** @param {ShownSeat} player */
export const nameOf = ({ name }) =>
  html`<b class="name ${name.length > SHORT_NAME ? "long" : ""}">${name}</b>`;

/** @param {ShownSeat} player @param {Company} state */
export const pictureOf = ({ seat, face }, { about }) =>
  portrait(face, about.people.find((person) => person.seat === seat)?.name ?? "");

/** @param {ShownSeat} player @param {Company} state @param {{member?: Member, showsBacks: boolean}} around */
export function seat(player, state, { member, showsBacks }) {
  const { seat, name, own, partner, computer, cards, out, turn, tabled } = player;
  const needsNoPlate = own && state.about.people.length === 1 && !(player.dealer || player.declarer || out);
  if (needsNoPlate) return html`<span data-key="seat-${seat}"></span>`;
  const role = out || (member && absenceOf(member)) || (computer ? words.computer : "");
  const looks = [`at-${spotOf(state.seats, seat)}`, `team-${teamOf(state.teams, seat)}`, turn && "turn"];
  return html`<div class="seat ${looks.filter(Boolean).join(" ")}" role="group" aria-label=${name}>
    <div class="plate" data-key="seat-${seat}">
      <span class="picture">${pictureOf(player, state)}${member ? presenceDot(member) : nothing}</span>
      ${nameOf(player)}
      <span class="roles">${role ? html`<small>${role}</small>` : nothing} ${badges(player)}</span>
      <span class="unseen">${partner ? words.partner : ""} ${turn ? words.toAct : ""}</span>
    </div>
    ${own || tabled.length || !showsBacks ? nothing : html`<div class="backs">${fan(Array(cards).fill(""))}</div>`}
  </div>`;
}
