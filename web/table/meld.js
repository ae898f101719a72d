// Everyone's meld, laid out at their seats.
import { html, nothing } from "lit-html";
import { fan, suitMark } from "../parts/cards.js";
import { badges } from "./felt.js";

/** @param {import("../line/protocol.js").State} state */
export function meldSpread({ melds, seats, kitty, kittyName }) {
  const taker = seats.find(({ declarer }) => declarer);
  return html`<div class="melds ${melds.some(({ seat }) => seat === "N") ? "with-north" : ""}">
    ${melds.map(({ seat, name, total, cards, parts, note }) => {
      const player = seats.find((each) => each.seat === seat);
      return html`<div class="meld at-${seat}">
        <p class="meld-head"><b>${name}</b>${player ? badges(player) : nothing}<b class="total">${total}</b></p>
        ${cards.length ? fan(cards) : nothing}
        <p class="meld-parts">${note}${parts.map(meldPart)}</p>
        ${player === taker && kitty.length && seat !== "S" ? html`<p class="from-kitty">${kittyName} ${fan(kitty)}</p>` : nothing}
      </div>`;
    })}
  </div>`;
}

/** @param {import("../line/protocol.js").MeldPart} part */
export const meldPart = ({ name, suit, points }) =>
  html`<span>${name} ${suit ? suitMark(suit, true) : nothing} <b>${points}</b></span> `;
