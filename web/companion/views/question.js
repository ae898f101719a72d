// Putting a question to the adviser: the hand, and if you like the bids so far and the score.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { observed } from "../../browser/reactive.js";
import { names } from "../../built.js";
import { fan, suitMark } from "../../parts/cards.js";
import { button, intoSight, select, typed, waiting } from "../../parts/widgets.js";
import { common, adviser as words } from "../../words/english.js";
import { NO_AUCTION } from "../question.js";
import { rulesField } from "./rules-field.js";

/** @import { Asked, AskedForm, CallRow } from "../../line/protocol.js" */
/** @import { Rulebook } from "../../setup/rulebook.js" */
/** @import { Dialog, Dialogs } from "../../shell/dialogs.js" */
/** @import { Engine } from "../../shell/engine.js" */
/** @import { KeptRules } from "../../storage/kept-rules.js" */
/** @import { Question } from "../question.js" */

/** @param {Question} question
 * @param {{engine: Engine, dialogs: Dialogs, rulebook: Rulebook, keptRules: KeptRules, advise: () => unknown}} parts
 * @returns {Dialog} */
export function questionDialog(question, { engine, dialogs, rulebook, keptRules, advise }) {
  const shown = observed({
    text: "",
    readings: /** @type {string[][]} */ ([]),
    hadBids: false,
    hadScores: false,
  });

  /** @template T @param {Promise<T>} work */
  function guarded(work) {
    dialogs.tell(null);
    return dialogs.guard(work);
  }
  const change = (/** @type {Partial<Asked>} */ fields) => guarded(question.change(fields));

  /** @param {string[]} cards */
  function take(cards) {
    Object.assign(shown, { text: "", readings: [] });
    return change({ cards });
  }

  /** @returns {Promise<boolean>} whether what was typed is now the hand */
  async function read() {
    if (!shown.text.trim()) return true;
    const hands = await guarded(engine.ask("read_hand", { rules: question.asked.rules, text: shown.text }));
    if (hands?.length === 1) await take(hands[0]);
    else shown.readings = hands ?? [];
    return hands?.length === 1;
  }

  async function ask() {
    if (!(await read())) return;
    await change({});
    if (question.form?.problem) dialogs.complain(question.form.problem);
    else advise();
  }

  /** @param {string} card */
  function cardButton(card) {
    const count = question.held(card);
    const label = html`<span><b>${names.indices[card[0]]}</b> ${suitMark(card[1], true)}</span>
      ${count ? html`<small class="badge">${count}<span class="unseen"> ${words.held}</span></small>` : nothing}`;
    return button(label, () => guarded(question.tap(card)), {
      kind: count ? "tapped" : "",
      repeats: true,
    });
  }

  /** @param {AskedForm} form */
  const hand = ({
    ranks,
    hand,
    count,
  }) => html`<div class="card-keys" role="group" aria-label=${words.cards} .style=${`--ranks: ${ranks.length}`}>
      ${Object.keys(names.suits).flatMap((suit) => ranks.map((rank) => cardButton(rank + suit)))}
    </div>
    <div class="asked-hand"><p role="status"><b>${count}</b> ${hand.length ? nothing : words.tapHelp}</p>${fan(hand)}</div>`;

  const eitherHand = () => html`<div class="stack readings" ${ref(intoSight)}>
    <p role="alert"><b>${words.twoHands}</b></p>${shown.readings.map((cards) => button(fan(cards), () => take(cards)))}
  </div>`;

  const typing = () => html`<div class="field typed-hand">
      <label for="typed-hand">${words.paste}</label>
      <textarea id="typed-hand" rows="2" placeholder=${words.example} autocapitalize="characters" autocomplete="off" spellcheck="false"
        .value=${live(shown.text)} @input=${(/** @type {Event} */ event) => Object.assign(shown, { text: typed(event), readings: [] })}></textarea>
      ${button(words.read, read)}
    </div>
    ${shown.readings.length ? eitherHand() : nothing}`;

  /** @param {CallRow} row @param {number} turn */
  const call = ({ who, amount, options }, turn) => html`<div class="field">
    <label for="call-${turn}">${who}</label>${select(options, amount, (amount) => guarded(question.call(turn, amount)), `call-${turn}`)}
  </div>`;

  /** @param {string} side @param {number} at @param {string[]} sides */
  function score(side, at, sides) {
    const retype = (/** @type {Event} */ event) =>
      change({
        scores: sides.map((_, each) => (each === at ? typed(event) : (question.asked.scores[each] ?? ""))),
      });
    return html`<div class="field">
      <label for="score-${at}">${side}</label>
      <input id="score-${at}" type="text" size="6" maxlength="8" placeholder="0" autocomplete="off"
        .value=${live(question.asked.scores[at] ?? "")} @input=${retype} />
    </div>`;
  }

  /** They start open if they hold something, which would otherwise change the advice unseen. @param {AskedForm} form */
  const auction = ({ dealers, dealer, calls, sides }) => html`<details ?open=${shown.hadBids}>
      <summary>${words.bids}</summary>
      <div class="field"><label for="dealer">${words.dealer}</label>${select(dealers, dealer, (dealer) => change({ dealer, calls: [] }), "dealer")}</div>
      ${calls.map(call)}
    </details>
    <details ?open=${shown.hadScores}><summary>${words.score}</summary>${sides.map(score)}</details>`;

  async function prepare() {
    await rulebook.settled;
    await question.recall(rulebook.text);
    const { dealer, calls, scores } = question.asked;
    Object.assign(shown, { hadBids: Boolean(dealer || calls.length), hadScores: scores.some(Boolean) });
  }

  function body() {
    const [{ form, asked }, usual] = [question, { rules: rulebook.text, name: rulebook.name }];
    if (!form) return waiting(engine);
    return html`<div class="enquiry">
      <div>${rulesField({ rules: asked.rules, name: "" }, usual, keptRules, ({ rules }) => change({ rules, ...NO_AUCTION }))}${hand(form)}</div>
      <div>${typing()}${auction(form)}</div>
    </div>`;
  }

  function footer() {
    const { cards } = question.asked;
    return html`${button(words.clear, () => change({ cards: [], dealer: "", calls: [] }), { disabled: !cards.length })}
      ${button(common.undo, () => change({ cards: cards.slice(0, -1) }), { disabled: !cards.length, repeats: true })}
      ${button(words.ask, ask, { kind: "primary", disabled: !question.form })}`;
  }

  return { title: words.title, kind: "tall broad", prepare, body, footer };
}
