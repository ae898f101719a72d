// The viewer's cards, in as many rows as it takes.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { walkHand } from "../../browser/focus.js";
import { face } from "../../parts/cards.js";
import { table as words } from "../../words/english.js";
import { cardName, say } from "../../words/say.js";
import { layOutHand } from "../layout.js";
import { placesOf } from "../picks.js";

/** @import { HeldCard } from "../../line/protocol.js" */
/** @import { Play, Sight } from "../play.js" */
/** @typedef {Sight & Pick<Play, "settings" | "mostCards" | "tapCard">} Holding */

/** @param {Holding} play @param {{width: number, height: number}} room */
export function hand(play, room) {
  const { state, picks, aids, sweep, settings } = play;
  const cards = state.pause === "score" && !sweep.showing ? [] : state.hand; // a claim leaves some
  const hinted = placesOf(cards, aids.lit.length ? aids.lit : (aids.hint?.cards ?? []));
  const estimates = (settings.estimates && state.about.kind !== "lesson" && aids.hint?.estimates) || {};
  const faces = cards.map(({ card }) => card);
  const { size, places, height } = layOutHand(room, faces, play.mostCards, Object.keys(estimates).length > 0);
  const { selection } = state.prompt;
  const firstPlayable = cards.findIndex(({ action }) => action);
  const free = !play.busy && !aids.questioned;

  /** @param {HeldCard} held @param {number} place */
  function card(held, place) {
    const { card, key, action, why } = held;
    const { across, up } = places[place];
    const [pointed, estimate, mark] = [
      hinted.includes(place),
      estimates[action],
      held.mark && words.marks[held.mark],
    ];
    const name = [
      cardName(card),
      mark,
      why && words.notPlayable,
      pointed && words.suggested,
      estimate && say(words.estimate, { points: estimate }),
    ];
    const tag = estimate ? ["estimate", estimate] : [`mark is-${held.mark}`, mark];
    return html`<button type="button" class="held ${action ? "playable" : ""} ${why ? "barred" : ""} ${pointed ? "hinted" : ""}"
      .style=${`left: calc(50% + ${across}px); bottom: ${up}px`}
      data-card=${card} data-action=${(free && action) || nothing} data-key=${key} data-from="stock middle"
      aria-pressed=${selection || settings.confirmCards ? picks.lifted.includes(place) : nothing}
      tabindex=${place === Math.max(firstPlayable, 0) || action || selection ? 0 : -1}
      @click=${(/** @type {MouseEvent} */ event) => play.tapCard(place, event.detail > 1)}>
      <span class="unseen">${name.filter(Boolean).join(", ")}</span>${face(card)}${tag[1] ? html`<span class=${tag[0]} aria-hidden="true" data-mark=${tag[1]}></span>` : nothing}
    </button>`;
  }

  const underWay = state.pause === "meld" || sweep.showing || state.waiting === "others";
  const empty = !cards.length && !(underWay && state.seat);
  return html`<div class="hand ${empty ? "empty" : ""}" role="group" aria-label=${words.yourHand} aria-description=${words.arrowKeys} @keydown=${walkHand}
    .style=${`--card: ${size}px; height: ${empty ? 0 : height}px`}>
    ${repeat(cards, ({ key }) => key, card)}
  </div>`;
}
