// The table: scores and facts, the felt, the controls, and the hand.
import { html, nothing } from "lit-html";
import { suitMark } from "../parts/cards.js";
import { button, icon } from "../parts/widgets.js";
import { gameMenuDialog } from "../screens/game-menu.js";
import { controls } from "./controls.js";
import { felt } from "./felt.js";
import { hand } from "./hand.js";
import { padDialog } from "./score.js";

/** @import { App } from "../app.js" */
/** @import { Flow } from "./play.js" */

/** @param {App} app @param {Flow} flow */
export function table(app, flow) {
  const { state } = flow;
  const onTap = (/** @type {Event} */ event) =>
    !(/** @type {Element} */ (event.target).closest("button")) && flow.hurry();
  return html`<div class="table" data-position=${state.position} @click=${onTap}>
    <h1 class="unseen">Pinochle: ${state.title}</h1>
    <div class="board">
      ${button(icon("menu"), () => app.open(gameMenuDialog), { kind: "round", name: "Menu" })}
      <button type="button" class="teams ${state.teams.length > 3 ? "four" : ""}" @click=${() => app.open(padDialog)}>
        ${state.teams.map(
          (team) => html`<span class="team" data-seats=${team.seats.join("")}>
            <span class="team-name">${team.name}</span>
            <b class="score">${team.score}</b>
            <span class="unseen">${state.unit};</span>
            <span class="this-hand">${team.meld ? html`<span>Meld <b>${team.meld}</b></span>` : nothing} <span>Tricks <b>${team.tricks}</b></span></span><span class="unseen">.</span>
          </span>`,
        )}
        <span class="unseen">Open the score pad</span>
      </button>
      <dl class="facts">
        ${state.facts.map(
          ({ label, value, suit }) =>
            html`<div><dt>${label}</dt><dd>${suit ? suitMark(suit) : nothing}${value}</dd></div>`,
        )}
      </dl>
    </div>
    ${felt(app, flow)} ${hand(app, flow)} ${controls(app, flow)}
  </div>`;
}
