// The last trick, the meld and the auction, to look at again.
import { html, nothing } from "lit-html";
import { cardName, face } from "../parts/cards.js";
import { meldSpread } from "../table/meld.js";

/** @type {import("./screen.js").Dialog} */
export const lookBackDialog = {
  title: "This hand so far",
  body({ flow }) {
    if (!flow) return nothing;
    const { lastTrick, melds, auction } = flow.state;
    const trick = lastTrick?.plays.map(
      ({ seat, name, card }) => html`<li>
        <span role="img" aria-label=${cardName(card)}>${face(card)}</span>
        ${name}${seat === lastTrick.winner ? html` <span class="badge bidder">Won</span>` : nothing}
      </li>`,
    );
    const calls = auction.map(
      ({ name, call, shows }) => html`<li>${name} <b>${call}</b> <small>${shows}</small></li>`,
    );
    return html`${trick ? html`<h3>Last trick</h3><ol class="last-trick">${trick}</ol>` : nothing}
    ${melds.length ? html`<h3>Meld</h3>${meldSpread(flow.state)}` : nothing}
    ${calls.length ? html`<h3>Bidding</h3><ol class="auction">${calls}</ol>` : nothing}
    ${trick || calls.length ? nothing : html`<p>Nothing has happened yet.</p>`}`;
  },
};
