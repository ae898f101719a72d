// The person's cards, in as many rows as it takes.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { walkHand } from "../focus.js";
import { layOutHand } from "../layout.js";
import { cardName, face } from "./cards.js";

/** @import { App } from "../app.js" */
/** @import { Flow } from "../flow.js" */

/** @param {App} app @param {Flow} flow */
export function hand(app, flow) {
  const { hand: cards, prompt } = flow.state;
  const { size, places, height } = layOutHand(
    app.size,
    cards.map(({ card }) => card),
    flow.mostCards,
  );
  const choosing = Boolean(prompt.selection) || Boolean(app.settings.confirmCards);
  const tabStop = Math.max(
    0,
    cards.findIndex(({ action }) => action),
  );

  /** @param {import("../state.js").HandCard} held @param {number} place */
  function card({ card, key, action, why, mark }, place) {
    const { across, up } = places[place];
    const name = [cardName(card), mark, why && "not playable"].filter(Boolean).join(", ");
    return html`<button type="button" class="held ${action ? "playable" : ""} ${why ? "barred" : ""}"
      .style=${`left: calc(50% + ${across}px); bottom: ${up}px`}
      data-card=${card} data-action=${(!flow.busy && action) || nothing} data-key=${key} data-from="middle"
      aria-label=${name} aria-pressed=${choosing ? flow.chosen.includes(place) : nothing}
      tabindex=${place === tabStop || action || prompt.selection ? 0 : -1}
      @click=${(/** @type {MouseEvent} */ event) => flow.tapCard(place, event.detail > 1)}>
      ${face(card)}${mark ? html`<span class="mark" data-mark=${mark}></span>` : nothing}
    </button>`;
  }

  const done =
    !cards.length && flow.state.pause !== "meld" && !flow.showingTrick && flow.state.waiting !== "computer";
  return html`<div class="hand ${done ? "empty" : ""}" role="group" aria-label="Your hand" @keydown=${walkHand}
    .style=${`--card: ${size}px; height: ${done ? 0 : height}px`}>
    ${repeat(cards, ({ key }) => key, card)}
  </div>`;
}
