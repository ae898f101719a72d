// Review: a finished hand step by step, face up, with the decisions that cost most.
import { html, nothing } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import { observed } from "../browser/reactive.js";
import { button, select, waiting } from "../parts/widgets.js";
import { faceUp } from "../table/views/panels.js";
import { aids, review as words } from "../words/english.js";
import { say } from "../words/say.js";

/** @import { Ask } from "../line/line.js" */
/** @import { Findings, ReviewStep, ShownSlip } from "../line/protocol.js" */
/** @import { Loading } from "../parts/widgets.js" */
/** @import { Announcer } from "../shell/announcer.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */

/** @type {Findings} */
const NONE_YET = { done: 0, verdict: "", slips: [] };

/** Whether much of it is out of sight in the dialog. @param {Element} [part] */
function isFarOff(part) {
  const [box, frame] = [part, part?.closest(".dialog-body")].map((each) => each?.getBoundingClientRect());
  if (!box || !frame) return false;
  return (
    Math.min(box.bottom, frame.bottom) - Math.max(box.top, frame.top) <
    0.8 * Math.min(box.height, frame.height)
  );
}

/** @param {string} title
 * @param {{people: {seat: string, called: string}[], seat: string, steps: (seat: string) => Promise<ReviewStep[]>}} hand
 *   whose decisions may be judged, and how to begin
 * @param {{engine: Loading & {ask: Ask}, dialogs: Dialogs, announcer: Announcer, practise?: (step: number) => unknown}} parts
 * @returns {Dialog} */
export function reviewDialog(
  title,
  { people, seat, steps: stepsFor },
  { engine, dialogs, announcer, practise },
) {
  const steps = /** @type {ReviewStep[]} */ ([]);
  const review = observed({ seat: seat || people[0]?.seat, steps, findings: NONE_YET, at: 0, why: "" });
  const cards = createRef();
  let turns = 0;

  /** @param {string} seat whose decisions to judge */
  async function begin(seat) {
    const turn = ++turns;
    Object.assign(review, { seat, findings: NONE_YET, why: "" });
    review.steps = await stepsFor(seat);
    while (review.findings.done < 1 && turn === turns && dialogs.current === dialog) {
      const findings = await engine.ask("findings", {});
      if (turn === turns) review.findings = findings;
    }
  }

  /** @param {number} at */
  function go(at) {
    Object.assign(review, { at, why: "" });
    announcer.announce(review.steps[at].news);
    if (isFarOff(cards.value))
      cards.value?.closest(".dialog-body")?.scrollTo(0, /** @type {HTMLElement} */ (cards.value).offsetTop);
  }

  async function explain() {
    const step = review.at;
    const why = await dialogs.guard(engine.ask("why", { step }));
    if (step !== review.at || !why) return;
    review.why = why;
    announcer.announce(why);
  }

  /** @param {ShownSlip} slip */
  const slipItem = ({ step, trick, move, cost, better }) => html`<li>
    <p><b>${say(trick ? words.slipInTrick : words.slip, { trick, move })}</b><br />${say(words.cost, { cost })}</p>
    <p>${say(words.coachSays, { reason: better })}</p>
    <div class="field">
      ${button(words.show, () => go(step + 1), { name: say(words.about, { button: words.show, move }) })}
      ${practise ? button(words.tryIt, () => practise(step), { name: say(words.about, { button: words.tryIt, move }) }) : nothing}
    </div>
  </li>`;

  function whose() {
    const choices = people.map(({ seat, called }) => /** @type {[string, string]} */ ([seat, called]));
    const picker = select(choices, review.seat, (seat) => dialogs.guard(begin(seat)), "reviewed");
    return html`<div class="field"><label for="reviewed">${words.whose}</label>${picker}</div>`;
  }

  function body() {
    const { steps, at, why, findings } = review;
    if (!steps.length) return waiting(engine);
    const { news, trump, hands, trick } = steps[at];
    const position = html`<p class="step">${why || news} <span class="help">${trump}</span></p>
      ${faceUp([{ name: trick.length ? aids.trick : "", cards: trick }, ...hands])}`;
    const coach = html`<h3>${words.coach}</h3>
      ${people.length > 1 ? whose() : nothing}
      ${findings.done < 1 ? html`<progress aria-label=${words.working} .value=${findings.done}></progress>` : html`<p class="verdict">${findings.verdict}</p>`}
      ${findings.slips.length ? html`<ul class="rows">${findings.slips.map(slipItem)}</ul>` : nothing}`;
    return html`<div class="review"><section>${coach}</section><section ${ref(cards)}><h3>${words.steps}</h3>${position}</section></div>`;
  }

  function footer() {
    const { at, steps } = review;
    return html`${button(words.back, () => go(at - 1), { disabled: !at, repeats: true })}
    ${button(words.why, explain, { disabled: !at })}
    ${button(words.next, () => go(at + 1), { disabled: at >= steps.length - 1, kind: "primary", repeats: true })}`;
  }

  /** @type {Dialog} */
  const dialog = {
    title,
    kind: "tall broad",
    personal: true,
    back: dialogs.current,
    prepare: () => begin(review.seat),
    body,
    footer,
  };
  return dialog;
}
