// How to play. The engine writes it for the rules in force.
import { html, nothing } from "lit-html";
import { fan } from "../parts/cards.js";
import { waiting } from "../parts/widgets.js";

/** @import { GuideSection } from "../line/protocol.js" */

/** @param {GuideSection["melds"]} melds */
const meldTable = (melds) => html`<p>The pictures take hearts as trump.</p>
  <ul class="meld-list">
    ${melds.map(
      ({ name, help, cards, points, multiples }) => html`<li>
        ${fan(cards)}
        <span><b>${name}</b> <small>${help}</small> <small>${multiples}</small></span>
        <b class="total">${points}</b>
      </li>`,
    )}
  </ul>`;

/** @returns {import("./screen.js").Dialog} */
export function guideDialog() {
  /** @type {GuideSection[] | undefined} */
  let sections;
  return {
    title: "How to play",
    async prepare(app) {
      await app.rulebook.settled;
      sections = await app.ask("guide", { text: app.inMenu ? app.rulebook.text : app.flow?.state.rules });
    },
    body: (app) =>
      sections?.map(
        ({ title, paragraphs, melds }) =>
          html`<h3>${title}</h3>
            ${paragraphs.map((text) => html`<p>${text}</p>`)} ${melds.length ? meldTable(melds) : nothing}`,
      ) ?? waiting(app),
  };
}
