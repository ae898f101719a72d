// A hand's arithmetic.
import { html, nothing } from "lit-html";
import { reckoning } from "../../parts/sums.js";
import { button } from "../../parts/widgets.js";
import { challenge, aids as words } from "../../words/english.js";

/** @import { State, Summary } from "../../line/protocol.js" */
/** @import { Position } from "../position.js" */

/** A challenge shows every card, so some games have none until they are over. @param {State} state */
export function mayChallenge({ about, over, handsScored }) {
  const isSecret = about.competitive || about.oneHand || about.people.some(({ here }) => !here);
  return handsScored > 0 && about.kind !== "lesson" && (over || !isSecret);
}

/** @param {Summary} score @param {Position} position
 * @param {{lookBack: () => void, review: (hand: number) => void, challenge: false | (() => void)}} open */
export function summary(score, { state }, open) {
  const { aids, handsScored } = state;
  const { rows } = score;
  const review = () => open.review(handsScored);
  return html`<div class="summary paper">
    ${reckoning(score)}
    <div class="links">
      ${button(words.lookBack, open.lookBack, { kind: "quiet" })}
      ${rows.length && aids.includes("review") ? button(words.review, review, { kind: "quiet" }) : nothing}
      ${rows.length && open.challenge ? button(challenge.short, open.challenge, { kind: "quiet" }) : nothing}
    </div>
  </div>`;
}
