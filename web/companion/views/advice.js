// The adviser's answer.
import { html, nothing } from "lit-html";
import { observed } from "../../browser/reactive.js";
import { names } from "../../built.js";
import { fan, suitMark } from "../../parts/cards.js";
import { chart } from "../../parts/chart.js";
import { linkToSend } from "../../parts/links.js";
import { button, pressable, waiting } from "../../parts/widgets.js";
import { meldPart } from "../../table/views/meld.js";
import { share, adviser as words } from "../../words/english.js";

/** @import { Asked, MeldInSuit, Pile, ShownCounsel, ShownPass } from "../../line/protocol.js" */
/** @import { Dialog, Dialogs } from "../../shell/dialogs.js" */
/** @import { Engine } from "../../shell/engine.js" */
/** @import { Question } from "../question.js" */

/** @param {string} chosen @param {(suit: string) => unknown} choose @param {string} name */
const suits = (chosen, choose, name) => html`<div class="suits" role="group" aria-label=${name}>
  ${Object.keys(names.suits).map((suit) => pressable(suitMark(suit, true), suit === chosen, () => choose(suit), "suit-key"))}
</div>`;

/** @param {MeldInSuit} meld */
const meldRow = ({ suit, total, parts }) =>
  html`<div class="meld-row"><b>${suitMark(suit, true)} ${total}</b><div>${parts.map(meldPart)}</div></div>`;

/** @param {Pile} pile */
const pile = ({ name, cards }) => html`<p>${name}:</p>${fan(cards)}`;

/** @param {Question} question
 * @param {{engine: Engine, dialogs: Dialogs, back: Dialog, read?: () => Promise<unknown>, play: (asked: Asked) => unknown}} parts
 *   `read` first gets the question, from a link
 * @returns {Dialog} */
export function adviceDialog(question, { engine, dialogs, back, read, play }) {
  const shown = observed({
    counsel: /** @type {ShownCounsel | null} */ (null),
    pass: /** @type {ShownPass | null} */ (null),
    partnersTrump: "",
  });

  async function think() {
    shown.counsel = await engine.ask("counsel", { asked: question.asked });
  }

  /** @param {number} bid */
  async function analyze(bid) {
    const analysis = await engine.ask("chance_of", { asked: question.asked, bid });
    shown.counsel &&= { ...shown.counsel, analysis };
  }

  /** @param {string} trump */
  async function passFor(trump) {
    shown.partnersTrump = trump;
    shown.pass = await engine.ask("what_to_pass", { asked: question.asked, trump });
  }

  const nameTrump = (/** @type {string} */ trump) => dialogs.guard(question.change({ trump }).then(think));

  const passing = () => html`<h3>${words.passing}</h3>
    <p>${words.passingHelp}</p>${suits(shown.partnersTrump, (suit) => dialogs.guard(passFor(suit)), words.passing)}
    <div role="status">${shown.pass ? html`${pile(shown.pass)}<p class="help">${shown.pass.reason}</p>` : nothing}</div>`;

  /** @param {ShownCounsel} counsel */
  const answer = ({
    given,
    verdict,
    reason,
    trump,
    namesTrump,
    meld,
    analysis,
    spare,
    passes,
    link,
  }) => html`<div class="advice">
    <section>
      <div class="asked-hand">${fan(question.form?.hand ?? [])}</div>
      ${given ? html`<p class="help">${given}</p>` : nothing}
      <h3 class="counsel">${verdict}</h3>
      ${namesTrump ? html`<p class="help">${words.otherTrump}</p>${suits(trump, nameTrump, words.otherTrump)}` : nothing}
      <p>${reason}</p>
      ${spare ? pile(spare) : nothing}
      <h3>${words.meld}</h3>${meld.map(meldRow)}
    </section>
    <section>
      ${analysis ? html`<h3>${words.chances}</h3>${chart(analysis, (bid) => dialogs.guard(analyze(bid)))}` : nothing}
      ${passes ? passing() : nothing}
      <details><summary>${share.title}</summary><p>${words.linkHelp}</p>${linkToSend(dialogs, link)}</details>
    </section>
  </div>`;

  return {
    title: words.answer,
    kind: "tall broad",
    back,
    async prepare() {
      await read?.();
      await think();
    },
    body: () => (shown.counsel ? answer(shown.counsel) : dialogs.message ? nothing : waiting(engine)),
    footer: () => html`${button(words.change, () => dialogs.open(back))}
      ${shown.counsel ? button(words.play, () => play(question.asked), { kind: "primary" }) : nothing}`,
  };
}
