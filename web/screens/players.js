// Who sits where in the next game.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { longestName } from "../built.js";
import { button, select, typed } from "../parts/widgets.js";
import { common, players as words } from "../words/english.js";
import { called, computerAt, listed, say } from "../words/say.js";

/** @import { FormSeat } from "../line/protocol.js" */
/** @import { Company } from "../setup/company.js" */
/** @import { Rulebook } from "../setup/rulebook.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */

/** @type {[boolean, string][]} */
const OCCUPANTS = [
  [true, words.person],
  [false, words.computer],
];

/** @param {{engine: Engine, dialogs: Dialogs, rulebook: Rulebook, company: Company, naming: unknown, start: () => unknown}} parts
 * @returns {Dialog} */
export function playersDialog({ engine, dialogs, rulebook, company, naming, start }) {
  const back = dialogs.current;

  /** @param {string} seat @param {boolean} byPerson */
  function occupy(seat, byPerson) {
    if (!byPerson && company.at(rulebook.seats).length === 1) return dialogs.complain(words.needsOne);
    dialogs.tell(null);
    company.occupy(rulebook.seats, seat, byPerson);
  }

  /** @param {string} seat @param {string} name */
  function rename(seat, name) {
    dialogs.tell(null);
    company.rename(rulebook.seats, seat, name);
  }

  /** Before the engine has loaded, the names are checked only by Play. */
  async function done() {
    const fields = { text: rulebook.text, people: company.at(rulebook.seats) };
    const refused = engine.isReady && (await dialogs.guard(engine.ask("check_people", fields))) === undefined;
    if (!refused) dialogs.open(back);
  }

  /** @param {FormSeat} place */
  function row({ seat, name, partners }) {
    const people = company.at(rulebook.seats);
    const personAt = (/** @type {string} */ at) => people.find((each) => each.seat === at);
    const person = personAt(seat);
    const seats = listed(
      partners.map((partner) => called(personAt(partner) ?? computerAt(partner, people, naming))),
    );
    const partner = seats && say(words.partner, { seats });
    const computer = !person && computerAt(seat, people, naming).name;
    const note =
      computer && partner ? say(words.computerIs, { name: computer, partner }) : computer || partner;
    return html`<li class="field">
      <label for="seat-${seat}"><b>${name}</b> ${note ? html`<small>${note}</small>` : nothing}</label>
      ${select(OCCUPANTS, Boolean(person), (byPerson) => occupy(seat, byPerson), `seat-${seat}`)}
      ${
        person
          ? html`<input id="name-${seat}" type="text" maxlength=${longestName} placeholder=${words.name}
              aria-label=${say(words.nameAt, { seat: name })} autocomplete="off" autocapitalize="words"
              .value=${live(person.name)} @input=${(/** @type {Event} */ event) => rename(seat, typed(event))} />`
          : nothing
      }
    </li>`;
  }

  return {
    title: words.title,
    back,
    body: () => html`<p><b>${rulebook.title}.</b> ${words.help}</p>
      <ul class="rows players">${rulebook.seats.map(row)}</ul>`,
    footer: () => html`${button(words.done, done)} ${button(common.play, start, { kind: "primary" })}`,
  };
}
