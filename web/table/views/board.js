// Above the felt: each team's score, the bid and trump, and what each side still needs.
import { html, nothing } from "lit-html";
import { suitMark } from "../../parts/cards.js";
import { icon } from "../../parts/icons.js";
import { button } from "../../parts/widgets.js";
import { common, family, table as words } from "../../words/english.js";
import { gameTitle } from "../../words/say.js";
import { SHORT_NAME } from "./seat.js";
import { teamOf } from "./spots.js";

/** @import { ShownNeed, ShownTeam, State } from "../../line/protocol.js" */

/** @param {Pick<State, "teams" | "contract" | "needs" | "about">} state
 * @param {Record<"gameMenu" | "pad" | "people", () => void>} open @param {boolean} withFamily */
export function board(state, open, withFamily) {
  const { teams, needs, about } = state;
  const isCrowded = teams.length > 2 || teams.some(({ name }) => name.length > SHORT_NAME);
  const team = (/** @type {ShownTeam} */ { seats, name, score }, /** @type {number} */ at) =>
    html`<button type="button" class="team team-${at}" data-seats=${seats.join("")} @click=${() => open.pad()}>
      <span class="team-name">${name}</span> <b class="score">${score}</b>
      <span class="unseen">${about.unit}. ${words.openPad}</span>
    </button>`;
  return html`<div class="board ${isCrowded ? "crowded" : ""} teams-${teams.length} ${needs.length ? "with-needs" : ""}">
    ${button(icon("menu"), open.gameMenu, { kind: "round bare", name: common.menu })}
    ${teams.map(team)} ${contract(state)}
    ${withFamily ? button(icon("talk"), open.people, { kind: "round bare talk", name: family.people }) : nothing}
    ${needs.length ? html`<div class="needs">${needs.map((each) => need(each, teamOf(teams, each.seats[0])))}</div>` : nothing}
  </div>`;
}

/** The two lines that matter most just now. @param {Pick<State, "contract" | "about">} state */
function contract({ contract: { bid, trump, suit, progress }, about }) {
  const title = bid || trump ? "" : gameTitle(about, about.preset);
  const [first, second] = [title, bid, trump, progress].filter(Boolean);
  return html`<div class="contract">${suit ? suitMark(suit) : nothing}<p><b>${first}</b> <span>${second}</span></p></div>`;
}

/** @param {ShownNeed} need @param {number} team */
const need = ({ text, detail, meld, tricks }, team) => html`<div class="need team-${team}">
  <b>${text}</b> <small>${detail}</small>
  <span class="meter" .style=${`--meld: ${meld}%; --both: ${meld + tricks}%`}></span>
</div>`;
