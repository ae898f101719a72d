// The viewer's cards, in as many rows as it takes.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { walkHand } from "../../browser/focus.js";
import { table as words } from "../../words/english.js";
import { cardName, say } from "../../words/say.js";
import { drag } from "../drag.js";
import { layOutHand } from "../layout.js";
import { placesOf } from "../picks.js";

/** @import { HeldCard } from "../../line/protocol.js" */
/** @import { Size } from "../layout.js" */
/** @import { Play, Sight } from "../play.js" */
/** @typedef {Sight & Pick<Play, "settings" | "mostCards" | "estimates" | "arriving" | "kept" | "tapCard" | "dropCard">} Holding */

/** @param {Holding} play @param {Size} room @param {import("../../browser/pieces.js").Piece} piece */
export function hand(play, room, piece) {
  const { state, picks, aids, sweep, settings, estimates, arriving } = play;
  const cards =
    (state.pause === "score" || (state.finish && !state.pause)) && !sweep.showing ? [] : state.hand;
  const hinted = placesOf(cards, aids.lit.length ? aids.lit : (aids.hint?.cards ?? []));
  const faces = cards.map(({ card }) => card);
  const { size, index, places, height } = layOutHand(
    room,
    faces,
    play.mostCards,
    Boolean(settings.largeIndex),
  );
  const { selection } = state.prompt;
  const firstPlayable = cards.findIndex(({ action }) => action);
  const overlaps = places.some(({ isBehind }) => isBehind);
  const free = !play.busy && !aids.questioned;

  /** @param {HeldCard} held @param {number} place */
  function card(held, place) {
    const { card, key, action, why } = held;
    const { across, up, turn, cut, isBeforeGap, isBehind } = places[place];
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
    const lifted = picks.lifted.includes(place);
    const isSecondCopy = faces[place - 1] === card && places[place - 1].across < across;
    const tag = estimate ? !isSecondCopy && estimate : mark;
    const looks = [
      action && "playable",
      why && "barred",
      isBehind && "behind",
      cut && "cut",
      isBeforeGap && overlaps && "before-gap",
      pointed && "hinted",
      (estimate || mark) && "tagged",
    ];
    const pickUp = (/** @type {PointerEvent} */ event) =>
      free && action && drag(event, () => play.dropCard(key));
    return html`<button type="button" class="held ${looks.filter(Boolean).join(" ")}"
      .style=${`translate: ${across}px ${-up}px; rotate: ${turn}deg; --cut: ${cut}px`}
      data-card=${card} data-action=${(free && action) || nothing} data-key=${key} data-from=${play.kept.includes(key) ? key : "stock middle"}
      aria-pressed=${selection || settings.confirmCards ? lifted : nothing}
      tabindex=${place === Math.max(firstPlayable, 0) || action || selection ? 0 : -1}
      @pointerdown=${pickUp} @click=${(/** @type {MouseEvent} */ event) => play.tapCard(place, event.detail > 1)}>
      <span class="unseen">${name.filter(Boolean).join(", ")}</span>${arriving(card)}${tag ? html`<span class="tag ${estimate ? "estimate" : `mark is-${held.mark}`}" aria-hidden="true">${tag}</span>` : nothing}
    </button>`;
  }

  const underWay = state.pause === "meld" || sweep.showing || state.waiting === "others";
  const empty = !cards.length && !(underWay && state.seat);
  return html`<div class="hand ${empty ? "empty" : ""} ${cards.some(({ why }) => why) ? "narrowed" : ""}" role="group" aria-label=${words.yourHand} aria-description=${words.arrowKeys} @keydown=${walkHand}
    .style=${`--card: ${size}px; --rank: ${index}px; height: ${empty ? 0 : height}px`}>
    ${piece(() => repeat(cards, ({ key }) => key, card))}
  </div>`;
}
