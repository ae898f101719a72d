// The aids that take the place of the felt, so that the hand stays in view.
import { html, nothing, svg } from "lit-html";
import { fan, suitMark } from "../parts/cards.js";
import { button, icon, select, toggle } from "../parts/widgets.js";
import { meldPart } from "./meld.js";

/** @import { Flow } from "./play.js" */
/** @import { BidAnalysis, Counter, FaceUp, MeldInSuit } from "../line/protocol.js" */

export const PANELS = {
  analyze: { title: "Analyze a bid", body: analysis },
  meld: { title: "Your meld", body: meldDetails },
  counter: { title: "Card counter", body: counter },
  hands: {
    title: "All hands",
    body: (/** @type {Flow} */ _, /** @type {FaceUp[]} */ hands) => faceUp(hands),
  },
};

/** @param {Flow} flow */
export function panel(flow) {
  const { aids, state } = flow;
  if (!aids.panel) return nothing;
  const { title, body } = PANELS[aids.panel.name];
  const onKey = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && aids.close();
  const trick = state.trickWinner ? [] : state.trick.map(({ card }) => card);
  return html`<div class="felt reading">
    <section class="panel paper" tabindex="0" aria-labelledby="panel-title" @keydown=${onKey}>
      <header>
        <h2 id="panel-title">${title}</h2>
        ${trick.length ? html`<small>Trick</small>${fan(trick)}` : nothing}
        ${button(icon("close"), () => aids.close(), { kind: "round", name: "Close" })}
      </header>
      ${aids.panel.data ? body(flow, aids.panel.data) : html`<p>One moment…</p>`}
    </section>
  </div>`;
}

/** @param {FaceUp[]} hands */
export const faceUp = (hands) =>
  html`<div class="face-up">${hands.map(({ name, cards }) => html`<div><b>${name}</b>${cards.length ? fan(cards) : nothing}</div>`)}</div>`;

/** @param {Flow} flow @param {MeldInSuit[]} suits */
function meldDetails({ aids }, suits) {
  const part = (/** @type {MeldInSuit["parts"][0]} */ each) =>
    html`<button type="button" class="button" aria-pressed=${aids.lit === each.cards} @click=${() => aids.light(each.cards)}>${meldPart(each)}</button>`;
  return html`<p class="help">For each trump. Tap a meld to see its cards.</p>
    ${suits.map(
      ({ suit, total, parts }) =>
        html`<div class="meld-row"><b>${suitMark(suit, true)} ${total}</b><div>${parts.map(part)}</div></div>`,
    )}`;
}

/** @param {Flow} flow @param {Counter} counts */
function counter({ app, aids }, { ranks, suits, seats }) {
  const deduce = () => {
    aids.deducing = !aids.deducing;
    app.draw();
  };
  return html`<table class="counter">
      <caption class="help">Still out, and (played)</caption>
      <thead><tr><td></td>${ranks.map((rank) => html`<th scope="col">${rank === "T" ? 10 : rank}</th>`)}</tr></thead>
      <tbody>
        ${suits.map(
          ({ suit, out, played }) => html`<tr>
            <th scope="row">${suitMark(suit, true)}</th>
            ${out.map((count, at) => html`<td><b>${count || "–"}</b>${played[at] ? html` <small>(${played[at]})</small>` : nothing}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
    ${toggle("deduce", "What is known of each seat", aids.deducing, deduce)}
    ${
      aids.deducing
        ? seats.map(
            ({ name, cards, note }) =>
              html`<div class="known"><p><b>${name}</b> ${note} ${cards.length ? "Holds:" : note ? "" : "Nothing yet."}</p>${cards.length ? fan(cards) : nothing}</div>`,
          )
        : nothing
    }`;
}

/** @param {Flow} flow @param {BidAnalysis} found */
function analysis({ aids }, { bid, bids, text, axis, curves }) {
  const [first, last] = [axis[0], axis[axis.length - 1]];
  const x = (/** @type {number} */ amount) => 40 + (255 * (amount - first[0])) / (last[0] - first[0] || 1);
  const y = (/** @type {number} */ chance) => 80 - 72 * chance;
  const ticks = axis.filter((_, at) => at % Math.ceil(axis.length / 5) === 0);
  return html`<div class="field">
      ${select(bids, bid, (bid) => aids.open("analyze", { action: `bid ${bid}` }), "analyzed")}
      <label class="unseen" for="analyzed">Bid</label><p class="grow" role="status">${text}</p>
    </div>
    <svg class="chart" viewBox="0 0 310 98" role="img" aria-label="The chance of each bid, for each suit">
      ${[0, 0.5, 1].map((chance) => svg`<path class="grid" d="M40 ${y(chance)}H295"/><text x="36" y=${y(chance) + 4} text-anchor="end">${chance * 100}%</text>`)}
      ${ticks.map(([amount, label]) => svg`<text x=${x(amount)} y="95" text-anchor="middle">${label}</text>`)}
      ${bid <= last[0] ? svg`<path class="marker" d="M${x(bid)} 4V84"/>` : nothing}
      ${curves.map(({ suit, chances }) => svg`<polyline class="curve of-${suit}" points=${chances.map((chance, at) => `${x(axis[at][0])},${y(chance)}`).join(" ")}/>`)}
    </svg>
    <p class="legend">
      ${curves.map(
        ({ suit, chance }) =>
          html`<span><svg viewBox="0 0 24 4" aria-hidden="true"><path class="curve of-${suit}" d="M0 2H24" /></svg>${suitMark(suit, true)}${chance}</span>`,
      )}
    </p>`;
}
