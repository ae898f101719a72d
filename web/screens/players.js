// Who sits where in the next game.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { longestName } from "../built.js";
import { button, select, typed } from "../parts/widgets.js";
import { common, players as words } from "../words/english.js";
import { called, listed, say } from "../words/say.js";

/** @import { FormSeat } from "../line/protocol.js" */
/** @import { Company } from "../setup/company.js" */
/** @import { Rulebook } from "../setup/rulebook.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */

/** @type {[boolean, string][]} */
const OCCUPANTS = [
  [true, words.person],
  [false, words.computer],
];

/** @param {{dialogs: Dialogs, rulebook: Rulebook, company: Company, start: () => unknown}} parts @returns {Dialog} */
export function playersDialog({ dialogs, rulebook, company, start }) {
  /** What was typed for a seat comes back if it is made a person's again. @type {Record<string, string>} */
  const typedAt = {};

  /** @param {string} seat @param {string | null} name null for the computer */
  function put(seat, name) {
    const others = company.at(rulebook.seats).filter((person) => person.seat !== seat);
    if (name === null && !others.length) return dialogs.complain(words.needsOne);
    dialogs.tell(null);
    company.choose(name === null ? others : [...others, { seat, name }]);
  }

  /** @param {FormSeat} place */
  function row({ seat, name, partners }) {
    const people = company.at(rulebook.seats);
    const personAt = (/** @type {string} */ at) => people.find((each) => each.seat === at);
    const person = personAt(seat);
    if (person) typedAt[seat] = person.name;
    const seats = listed(partners.map((partner) => called(personAt(partner) ?? { seat: partner })));
    const occupy = (/** @type {boolean} */ byPerson) => put(seat, byPerson ? (typedAt[seat] ?? "") : null);
    return html`<li class="field">
      <label for="seat-${seat}"><b>${name}</b> ${seats ? html`<small>${say(words.partner, { seats })}</small>` : nothing}</label>
      ${select(OCCUPANTS, Boolean(person), occupy, `seat-${seat}`)}
      ${
        person
          ? html`<input id="name-${seat}" type="text" maxlength=${longestName} placeholder=${words.name}
              aria-label=${say(words.nameAt, { seat: name })} autocomplete="off" autocapitalize="words"
              .value=${live(person.name)} @input=${(/** @type {Event} */ event) => put(seat, typed(event))} />`
          : nothing
      }
    </li>`;
  }

  return {
    title: words.title,
    body: () => html`<p><b>${rulebook.title}.</b> ${words.help}</p>
      <ul class="rows players">${rulebook.seats.map(row)}</ul>`,
    footer: () =>
      html`${button(words.done, () => dialogs.close())} ${button(common.play, start, { kind: "primary" })}`,
  };
}
