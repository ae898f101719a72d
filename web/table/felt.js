// The middle of the table: the seats and the trick, or else the meld, the score or the finish.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardName, face, fan } from "../parts/cards.js";
import { meldSpread } from "./meld.js";
import { panel } from "./panels.js";
import { finish, summary } from "./score.js";
import { tools } from "./tools.js";

/** @import { App } from "../app.js" */
/** @import { Flow } from "./play.js" */
/** @import { Seat, State } from "../line/protocol.js" */

/** @param {App} app @param {Flow} flow */
export function felt(app, flow) {
  const { state } = flow;
  const reading = (/** @type {string} */ name, /** @type {unknown} */ content) =>
    html`<div class="felt reading" tabindex="0" role="group" aria-label=${name}>${content}</div>`;
  if (flow.aids.panel) return panel(flow);
  if (state.pause === "meld") return reading("Meld", meldSpread(state));
  if (state.summary && !flow.showingTrick) return reading("Score", summary(app, flow, state.summary));
  if (state.finish && !state.pause) return reading("Game over", finish(state));
  return html`<div class="felt seats-${state.seats.length}">
    ${state.seats.map(seat)}
    <div class="middle" data-key="middle">${trick(flow)}${kitty(state)}</div>
    ${stock(state)}
    ${tools(app, flow)}
  </div>`;
}

/** @param {Seat} seat */
export function badges({ dealer, declarer }) {
  return html`${dealer ? html`<span class="badge">Dealer</span>` : nothing}
  ${declarer ? html`<span class="badge bidder">Bidder</span>` : nothing}`;
}

/** @param {Seat} player */
function seat(player) {
  const { seat, name, partner, cards, out, turn, call, shows, tabled } = player;
  const backs = seat !== "S" && cards ? fan(Array(cards).fill("")) : nothing;
  return html`<div class="seat at-${seat} ${turn ? "turn" : ""} ${tabled.length ? "with-tabled" : ""}" role="group" aria-label=${name}>
    <div class="backs">${backs}</div>
    <div class="plate" data-key="seat-${seat}">
      <span><b>${name}</b>${partner ? html` <small>partner</small>` : nothing}</span>
      ${out ? html`<small>${out}</small>` : nothing}
      ${turn ? html`<span class="unseen">to act</span>` : nothing} ${badges(player)}
    </div>
    ${tabled.length ? html`<div class="tabled"><span class="unseen">Tabled:</span>${fan(tabled)}</div>` : nothing}
    ${
      call
        ? html`<div class="call ${call === "Pass" ? "passed" : ""} ${shows ? "telling" : ""}"><span class="unseen">says</span> <b>${call}</b>${shows ? html`<small>${shows}</small>` : nothing}</div>`
        : nothing
    }
  </div>`;
}

/** @param {Flow} flow */
function trick(flow) {
  const { state } = flow;
  const plays = state.trickWinner && flow.gathered ? [] : state.trick;
  const key = (/** @type {{seat: string}} */ { seat }) => `trick-${state.trickNumber}-${seat}`;
  const source = (/** @type {string} */ seat) => `${seat === "S" ? flow.playedKey : ""} seat-${seat}`;
  return html`<div class="trick">
    ${repeat(
      plays,
      key,
      (play) => html`<div class="played at-${play.seat} ${play.seat === state.trickWinner ? "wins" : ""}"
        role="img" aria-label="${play.name}: ${cardName(play.card)}"
        data-key=${key(play)} data-from=${source(play.seat).trim()}>${face(play.card)}</div>`,
    )}
  </div>`;
}

/** @param {State} state */
function kitty({ kitty, kittyName, seats }) {
  const taken = seats.find(({ declarer }) => declarer);
  if (!kitty.length || taken?.seat === "S") return nothing;
  return html`<div class="kitty ${kitty[0] ? "" : "face-down"}">${fan(kitty)}<small>${taken ? `${taken.name} took` : kittyName}</small></div>`;
}

/** @param {State} state */
function stock({ stock }) {
  if (!stock) return nothing;
  return html`<div class="stock" data-key="stock" role="img" aria-label="Stock of ${stock.cards}, over the ${cardName(stock.turned)}">
    ${face(stock.turned)}${face("")}<b>${stock.cards}</b>
  </div>`;
}
