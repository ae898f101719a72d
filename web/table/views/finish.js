// The end of a game.
import { html, nothing } from "lit-html";
import { face } from "../../parts/cards.js";
import { button } from "../../parts/widgets.js";
import { challenge, table as words } from "../../words/english.js";
import { say } from "../../words/say.js";

/** @import { GameOver, State } from "../../line/protocol.js" */

/** @param {GameOver} end @param {Pick<State, "teams" | "winners" | "about">} state
 * @param {false | (() => void)} openChallenge */
export function finish({ won, title, why, seed }, { teams, winners, about: { fingerprint } }, openChallenge) {
  return html`<div class="finish ${won ? "won" : ""}">
    <div class="flourish" aria-hidden="true">
      ${["AH", "TH", "KH", "QH", "JH"].map((card, at) => html`<span .style=${`--at: ${at - 2}`}>${face(won ? card : "")}</span>`)}
    </div>
    <h2>${title}</h2>
    <p>${why}</p>
    <dl>
      ${teams.map(
        ({ name, seats, score }) =>
          html`<div class=${winners.includes(seats[0]) ? "winner" : ""}><dt>${name}</dt><dd>${score}</dd></div>`,
      )}
    </dl>
    ${openChallenge ? button(challenge.title, openChallenge) : nothing}
    ${fingerprint ? html`<p class="small-print">${say(words.dealtFrom, { seed, code: fingerprint })}</p>` : nothing}
  </div>`;
}
