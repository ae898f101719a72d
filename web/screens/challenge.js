// Challenge a friend: a link to one hand of the game on the table, or to all of it.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { observed } from "../browser/reactive.js";
import { longestName } from "../built.js";
import { attempt } from "../line/line.js";
import { linkToSend } from "../parts/links.js";
import { select, typed } from "../parts/widgets.js";
import { family, challenge as words } from "../words/english.js";
import { handTitle } from "../words/say.js";

/** @import { State } from "../line/protocol.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Preferences } from "../storage/preferences.js" */

/** @param {State} state @param {{engine: Engine, dialogs: Dialogs, preferences: Preferences}} parts @returns {Dialog} */
export function challengeDialog(
  { about, seat, handsScored, winners, pause },
  { engine, dialogs, preferences },
) {
  const people = about.people.filter(({ here }) => here);
  const isWhole = winners.length > 0 && !about.oneHand;
  const nameAt = (/** @type {string} */ at) =>
    people.find((each) => each.seat === at)?.name ||
    (people.length > 1 ? "" : String(preferences.stored.lastChallenger ?? ""));
  const first = seat || people[0].seat;
  const chosen = observed({
    number: isWhole && !pause ? 0 : handsScored,
    seat: first,
    name: nameAt(first),
    code: "",
    isStale: false,
  });
  const numbers = Array.from({ length: about.oneHand ? 1 : handsScored }, (_, ago) => handsScored - ago);
  /** @type {[number, string][]} */
  const parts = numbers.map((number) => [number, handTitle(number, about.daily)]);
  if (isWhole) parts.unshift([0, words.wholeGame]);
  let asked = 0;

  /** @param {Partial<typeof chosen>} [change] */
  async function write(change) {
    const [{ number, seat, name }, turn] = [Object.assign(chosen, change, { isStale: true }), ++asked];
    if (change?.name !== undefined && people.length === 1) preferences.remember({ lastChallenger: name });
    let why = "";
    const code = await attempt(engine.ask("write_challenge", { number, seat, called: name }), (said) => {
      why = said;
    });
    if (turn !== asked) return;
    Object.assign(chosen, { code: code ?? "", isStale: false });
    dialogs.tell(why ? { text: why, good: false } : null);
  }

  function whose() {
    const seats = people.map(({ seat, called }) => /** @type {[string, string]} */ ([seat, called]));
    const picker = select(seats, chosen.seat, (seat) => write({ seat, name: nameAt(seat) }), "challenger");
    return html`<div class="field"><label for="challenger">${words.whose}</label>${picker}</div>`;
  }

  const body = () => html`<p>${words.help}</p>
    <div class="field">
      <label for="challenged">${words.which}</label>${select(parts, chosen.number, (number) => write({ number }), "challenged")}
    </div>
    ${people.length > 1 ? whose() : nothing}
    <div class="field name">
      <label for="challenger-name">${family.yourName}</label>
      <input id="challenger-name" type="text" maxlength=${longestName} autocomplete="off" autocapitalize="words"
        .value=${live(chosen.name)} @input=${(/** @type {Event} */ event) => write({ name: typed(event) })} />
    </div>
    ${chosen.code ? linkToSend(dialogs, `challenge=${chosen.code}`, chosen.isStale) : nothing}`;
  return { title: words.title, prepare: () => write(), body };
}
