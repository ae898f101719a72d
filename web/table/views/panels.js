// The aids that take the place of the felt, so that the hand stays in view.
import { html, nothing } from "lit-html";
import { fan, suitMark } from "../../parts/cards.js";
import { chart } from "../../parts/chart.js";
import { icon } from "../../parts/icons.js";
import { button, toggle } from "../../parts/widgets.js";
import { common, aids as words } from "../../words/english.js";
import { meldPart } from "./meld.js";

/** @import { BidAnalysis, CardCount, KnownCards, MeldInSuit, MeldPart, Pile, ShownTrick } from "../../line/protocol.js" */
/** @import { Aids, PanelName } from "../aids.js" */

/** @type {Record<PanelName, (shown: any, aids: Aids) => unknown>} */
const BODIES = { analyze: analysis, meld: meldDetails, counter, hands: faceUp };

/** @param {PanelName} name @param {Aids} aids @param {ShownTrick | null} trick */
export function panel(name, aids, trick) {
  const onKey = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && aids.close();
  const played = trick && !trick.winner ? trick.plays.map(({ card }) => card) : [];
  return html`<div class="felt reading">
    <section class="panel paper" tabindex="0" aria-labelledby="panel-title" @keydown=${onKey}>
      <header>
        <h2 id="panel-title">${words.panels[name]}</h2>
        ${played.length ? html`<small>${words.trick}</small>${fan(played)}` : nothing}
        ${button(icon("close"), () => aids.close(), { kind: "round", name: common.close })}
      </header>
      ${aids.shown ? BODIES[name](aids.shown, aids) : html`<p>${common.oneMoment}</p>`}
    </section>
  </div>`;
}

const FITS_BESIDE = 6; // letters

/** @param {Pile[]} piles */
export function faceUp(piles) {
  const isLong = piles.some(({ name }) => name.length > FITS_BESIDE);
  return html`<div class="face-up ${isLong ? "long-names" : ""}">${piles.map(({ name, cards }) => html`<div><b>${name}</b>${cards.length ? fan(cards) : nothing}</div>`)}</div>`;
}

/** @param {MeldInSuit[]} suits @param {Aids} aids */
function meldDetails(suits, aids) {
  const part = (/** @type {MeldPart} */ each) =>
    html`<button type="button" class="button" aria-pressed=${aids.lit === each.cards} @click=${() => aids.light(each.cards)}>${meldPart(each)}</button>`;
  return html`<p class="help">${words.meldHelp}</p>
    ${suits.map(
      ({ suit, total, parts }) =>
        html`<div class="meld-row"><b>${suitMark(suit, true)} ${total}</b><div>${parts.map(part)}</div></div>`,
    )}`;
}

/** @param {CardCount} counts @param {Aids} aids */
function counter({ ranks, suits, seats }, aids) {
  const known = (/** @type {KnownCards} */ { name, cards, note }) =>
    html`<div class="known"><p><b>${name}</b> ${note} ${cards.length ? words.holds : note ? "" : words.nothingKnown}</p>${cards.length ? fan(cards) : nothing}</div>`;
  return html`<table class="counter">
      <caption class="help">${words.counterHelp}</caption>
      <thead><tr><td></td>${ranks.map((rank) => html`<th scope="col">${rank}</th>`)}</tr></thead>
      <tbody>
        ${suits.map(
          ({ suit, out, played }) => html`<tr>
            <th scope="row">${suitMark(suit, true)}</th>
            ${out.map((count, at) => html`<td><b>${count || "–"}</b>${played[at] ? html` <small>(${played[at]})</small>` : nothing}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
    ${toggle("deduce", words.deduce, aids.deducing, () => Object.assign(aids, { deducing: !aids.deducing }))}
    ${aids.deducing ? seats.map(known) : nothing}`;
}

/** @param {BidAnalysis} found @param {Aids} aids */
function analysis(found, aids) {
  return chart(found, (bid) => aids.open("analyze", { action: `bid ${bid}` }));
}
