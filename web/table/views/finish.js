// The end of a game.
import { html, nothing } from "lit-html";
import { face } from "../../parts/cards.js";
import { button } from "../../parts/widgets.js";
import { challenge } from "../../words/english.js";
import { pictureOf } from "./seat.js";

/** @import { GameOver, State } from "../../line/protocol.js" */
/** @typedef {Pick<State, "teams" | "winners" | "seats" | "about">} Standing */

const run = () => html`<div class="flourish" aria-hidden="true">
  ${["AH", "TH", "KH", "QH", "JH"].map((card, at) => html`<span .style=${`--at: ${at - 2}`}>${face(card)}</span>`)}
</div>`;

/** @param {Standing} state */
function faces(state) {
  const winners = state.seats.filter(({ seat }) => state.winners.includes(seat));
  return html`<div class="victors" aria-hidden="true">${winners.map((player) => pictureOf(player, state))}</div>`;
}

/** @param {GameOver} end @param {Standing} state
 * @param {false | (() => void)} openChallenge */
export function finish({ won, title, why }, state, openChallenge) {
  const { teams, winners } = state;
  return html`<div class="finish ${won ? "won" : ""}">
    ${won ? run() : faces(state)}
    <h2>${title}</h2>
    <p>${why}</p>
    <dl>
      ${teams.map(
        ({ name, seats, score }) =>
          html`<div class=${winners.includes(seats[0]) ? "winner" : ""}><dt>${name}</dt><dd>${score}</dd></div>`,
      )}
    </dl>
    ${openChallenge ? button(challenge.title, openChallenge) : nothing}
  </div>`;
}
