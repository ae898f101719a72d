// Progress: plots over time, each with the hands that are worth another look.
import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { observed } from "../browser/reactive.js";
import { attempt } from "../line/line.js";
import { written } from "../parts/calendar.js";
import { icon } from "../parts/icons.js";
import { plot } from "../parts/plot.js";
import { button, select, waiting } from "../parts/widgets.js";
import { aids, daily, menu, progress as words } from "../words/english.js";
import { presetTitle, say } from "../words/say.js";

/** @import { Appraiser } from "../contests/appraiser.js" */
/** @import { DailyHand, MarkedHand, Plot, Progress, Save, WorthALook } from "../line/protocol.js" */
/** @import { Dialog } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Storage } from "../storage/storage.js" */
/** @typedef {MarkedHand & {when: number, title: string, review: () => (() => unknown) | undefined}} Listed */
/** @typedef {{daily: (hand: DailyHand) => unknown, saved: (save: Save, number: number) => unknown}} Review */

/** Oldest first. @param {Storage} storage @param {Review} review @returns {Listed[]} */
function markedHands({ dailies, marks }, review) {
  const own = marks.all.flatMap(([key, { form, rules, when, hands }]) =>
    Object.values(hands).flatMap((mark) => {
      if (!mark) return [];
      const title = say(words.handOf, { number: mark.hand, game: presetTitle(rules) });
      const opener = () => {
        const game = marks.gameOf(key);
        return game && (() => review.saved(game.save, mark.hand));
      };
      return [{ form, rules, mark, when, title, review: opener }];
    }),
  );
  const ofDays = dailies.all.flatMap(({ hand, mark, marked, when, erased }) => {
    const title = say(words.handOf, { number: hand.number, game: daily.title });
    return mark && marked && !erased
      ? [{ ...marked, mark, when, title, review: () => () => review.daily(hand) }]
      : [];
  });
  return [...own, ...ofDays].sort((a, b) => a.when - b.when);
}

/** @param {{engine: Engine, storage: Storage, appraiser: Appraiser, review: Review, openDaily: () => unknown}} parts
 * @returns {Dialog} */
export function progressDialog({ engine, storage, appraiser, review, openDaily }) {
  const shown = observed({
    form: "",
    answer: /** @type {{hands: Listed[], progress: Progress} | null} */ (null),
  });
  const marked = computed(() => markedHands(storage, review));
  let asked = "";

  /** Again whenever another hand has been marked. @param {Listed[]} hands */
  async function ask(hands) {
    const question = `${hands.length} ${shown.form}`;
    if (!engine.isReady || asked === question) return;
    asked = question;
    const plain = hands.map(({ form, rules, mark }) => ({ form, rules, mark }));
    const progress = await attempt(engine.ask("progress", { hands: plain, form: shown.form }));
    if (progress && asked === question) shown.answer = { hands, progress };
  }

  /** @param {Listed} hand @param {WorthALook} look */
  function look({ title, when, review }, { text }) {
    const [open, date] = [review(), written({ month: "short", day: "numeric" }, new Date(when))];
    return html`<li class="field">
      <span class="grow"><b>${text}</b> <small>${title}, ${date}</small></span>
      ${open ? button(aids.review, open) : html`<small>${words.deleted}</small>`}
    </li>`;
  }

  /** @param {Plot} each @param {Listed[]} hands */
  const section = ({ title, summary, scale, bars, areCosts, looks }, hands) => html`<section>
    <h3>${title}</h3>
    <p>${summary}</p>
    ${bars.some(({ value }) => value) ? html`${plot(bars, areCosts)}<p class="help">${scale}</p>` : nothing}
    ${looks.length ? html`<h4>${words.worthALook}</h4><ul class="rows">${looks.map((each) => look(hands[each.at], each))}</ul>` : nothing}
  </section>`;

  const invitation = html`<div class="no-plots">
    ${icon("progress")}<h3>${words.noHands}</h3><p>${words.empty}</p>
    ${button(words.toDaily, () => openDaily(), { kind: "primary" })}
  </div>`;

  function body() {
    ask(marked.value);
    if (!shown.answer) return waiting(engine);
    const {
      hands,
      progress: { forms, form, plots },
    } = shown.answer;
    const picker = select(forms, form, (form) => Object.assign(shown, { form }), "progress-form");
    if (!plots.length) return appraiser.queue.length ? nothing : invitation;
    return html`<div class="field"><label for="progress-form">${menu.game}</label>${picker}</div>
      <div class="plots">${plots.map((each) => section(each, hands))}</div>
      <p class="help">${words.help}</p>`;
  }

  function footer() {
    const count = appraiser.queue.length;
    return count && engine.isReady
      ? html`<label class="loading"><span>${say(words.marking, { count })}</span><progress .value=${appraiser.done}></progress></label>`
      : nothing;
  }

  return { title: words.title, kind: "tall broad", wants: "progress", prepare: () => {}, body, footer };
}
