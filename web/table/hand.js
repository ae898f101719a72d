// The person's cards, in as many rows as it takes.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { walkHand } from "../browser/focus.js";
import { cardName, face } from "../parts/cards.js";
import { placesOf } from "./aids.js";
import { layOutHand } from "./layout.js";

/** @import { App } from "../app.js" */
/** @import { Flow } from "./play.js" */

/** @param {App} app @param {Flow} flow */
export function hand(app, flow) {
  const { prompt, pause } = flow.state;
  const cards = pause === "score" && !flow.showingTrick ? [] : flow.state.hand; // a claim leaves some
  const { hint, lit } = flow.aids;
  const hinted = placesOf(cards, lit.length ? lit : (hint?.cards ?? []));
  const estimates = (app.settings.estimates && !flow.state.save.lesson && hint?.estimates) || {};
  const faces = cards.map(({ card }) => card);
  const { size, places, height } = layOutHand(
    app.size,
    faces,
    flow.mostCards,
    Object.keys(estimates).length > 0,
  );
  const choosing = Boolean(prompt.selection) || Boolean(app.settings.confirmCards);
  const tabStop = Math.max(
    0,
    cards.findIndex(({ action }) => action),
  );

  /** @param {import("../line/protocol.js").HandCard} held @param {number} place */
  function card({ card, key, action, why, mark }, place) {
    const { across, up } = places[place];
    const [pointed, estimate] = [hinted.includes(place), estimates[action]];
    const name = [
      cardName(card),
      mark,
      why && "not playable",
      pointed && "suggested",
      estimate && `about ${estimate} points`,
    ]
      .filter(Boolean)
      .join(", ");
    return html`<button type="button" class="held ${action ? "playable" : ""} ${why ? "barred" : ""} ${pointed ? "hinted" : ""}"
      .style=${`left: calc(50% + ${across}px); bottom: ${up}px`}
      data-card=${card} data-action=${(!flow.busy && !flow.aids.questioned && action) || nothing} data-key=${key} data-from="stock middle"
      aria-pressed=${choosing ? flow.chosen.includes(place) : nothing}
      tabindex=${place === tabStop || action || prompt.selection ? 0 : -1}
      @click=${(/** @type {MouseEvent} */ event) => flow.tapCard(place, event.detail > 1)}>
      <span class="unseen">${name}</span>${face(card)}${estimate ? html`<span class="estimate" aria-hidden="true" data-mark=${estimate}></span>` : mark ? html`<span class="mark" aria-hidden="true" data-mark=${mark}></span>` : nothing}
    </button>`;
  }

  const done =
    !cards.length && flow.state.pause !== "meld" && !flow.showingTrick && flow.state.waiting !== "computer";
  return html`<div class="hand ${done ? "empty" : ""}" role="group" aria-label="Your hand" aria-description="Arrow keys move along it" @keydown=${walkHand}
    .style=${`--card: ${size}px; height: ${done ? 0 : height}px`}>
    ${repeat(cards, ({ key }) => key, card)}
  </div>`;
}
