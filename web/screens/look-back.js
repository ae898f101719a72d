// The last trick, the meld and the auction, to look at again.
import { html, nothing } from "lit-html";
import { face } from "../parts/cards.js";
import { meldSpread } from "../table/views/meld.js";
import { table, lookBack as words } from "../words/english.js";
import { cardName } from "../words/say.js";

/** @import { Dialog } from "../shell/dialogs.js" */
/** @import { Position } from "../table/position.js" */

/** @param {Position} position @returns {Dialog} */
export const lookBackDialog = (position) => ({
  title: words.title,
  personal: true,
  body() {
    const { lastTrick, melds, auction } = position.state;
    const trick = lastTrick?.plays.map(
      ({ seat, name, card }) => html`<li>
        <span role="img" aria-label=${cardName(card)}>${face(card)}</span>
        ${name}${seat === lastTrick.winner ? html` <span class="badge bidder">${words.won}</span>` : nothing}
      </li>`,
    );
    const calls = auction.map(
      ({ name, call, shows }) => html`<li>${name} <b>${call}</b> <small>${shows}</small></li>`,
    );
    return html`${trick ? html`<h3>${words.lastTrick}</h3><ol class="last-trick">${trick}</ol>` : nothing}
    ${melds.length ? html`<h3>${table.meld}</h3>${meldSpread(position.state)}` : nothing}
    ${calls.length ? html`<h3>${words.bidding}</h3><ol class="auction">${calls}</ol>` : nothing}
    ${trick || calls.length ? nothing : html`<p>${words.nothing}</p>`}`;
  },
});
