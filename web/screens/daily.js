// The daily deals: a day's three hands against par, and the calendar.
import { html, nothing } from "lit-html";
import { observed } from "../browser/reactive.js";
import { calendar, written } from "../parts/calendar.js";
import { icon } from "../parts/icons.js";
import { canSend, siteAddress } from "../parts/links.js";
import { button, choices, copyable } from "../parts/widgets.js";
import { DECKS, dateOf, dayOf, NUMBERS } from "../storage/dailies.js";
import { aids, common, menu, share, daily as words } from "../words/english.js";
import { say } from "../words/say.js";

/** @import { Daily } from "../contests/daily.js" */
/** @import { DailyHand } from "../line/protocol.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Storage } from "../storage/storage.js" */

/** @param {Partial<DailyHand>} first what it opens on, if not today's
 * @param {{daily: Daily, dialogs: Dialogs, storage: Storage, review: (hand: DailyHand) => unknown}} parts @returns {Dialog} */
export function dailyDialog(first, { daily, dialogs, storage: { dailies, preferences }, review }) {
  daily.checkTheDate();
  const usual = DECKS.find((deck) => deck === preferences.stored.lastDeck) ?? DECKS[0];
  // With no day chosen it shows today's, and so turns over at midnight.
  const chosen = observed({
    day: first.day && first.day < daily.today ? first.day : "",
    deck: first.deck ?? usual,
    month: "",
  });
  const set = () => ({ day: chosen.day || daily.today, deck: chosen.deck });
  const dayInWords = () => written({ month: "long", day: "numeric", year: "numeric" }, dateOf(set().day));

  /** @param {DailyHand["deck"]} deck */
  function chooseDeck(deck) {
    chosen.deck = deck;
    preferences.remember({ lastDeck: deck });
  }

  /** @param {number} number */
  function row(number) {
    const hand = { ...set(), number };
    const [kept, line] = [dailies.tryAt(hand), daily.sheet(hand)?.lines[number - 1]];
    const [title, isNext] = [say(words.hand, { number }), daily.next(hand)?.number === number];
    const named = (/** @type {string} */ label) => `${label}: ${title}`;
    const label = kept ? menu.resume : common.play;
    const ways = kept?.over
      ? html`${button(aids.review, () => review(hand), { name: named(aids.review) })}
        ${button(icon("replay"), () => daily.play(hand), { kind: "round", name: named(words.practise) })}`
      : button(label, () => daily.play(hand), { name: named(label), kind: isNext ? "primary" : "" });
    return html`<li class="field">
      <span class="grow">
        <b>${title}</b>${line ? html` <b class="verdict ${line.lead < 0 ? "under" : ""}">${line.verdict}</b>` : nothing}
        <small>${line?.detail ?? (kept?.over ? words.workingOutPar : "")}</small>
      </span>
      <span class="together">${ways}</span>
    </li>`;
  }

  function result() {
    const [sheet, { day, deck }] = [daily.sheet(set()), set()];
    if (!sheet?.total) return html`<p class="help">${words.help}</p>`;
    const heading = say(words.shared, { deck: words.decks[deck], day: dayInWords() });
    const link = siteAddress() && `${siteAddress()}#daily=${day}&deck=${deck}`;
    const text = [heading, sheet.shared, link].filter(Boolean).join("\n");
    const send = () =>
      navigator.share({ text }).catch(({ name }) => name === "AbortError" || dialogs.complain(share.notSent));
    return html`<p class="day-total">${say(words.total, { total: sheet.total.toLowerCase() })}</p>
      ${link && canSend(link) ? html`<div class="stack">${button(words.send, send, { kind: "primary" })}</div>` : nothing}
      ${copyable(dialogs, words.result, text, words.copy)}`;
  }

  function month() {
    const streak = dailies.streak(daily.today);
    const shown = (/** @type {Date} */ date) => {
      const [day, kind] = [dayOf(date), dailies.standing(dayOf(date))];
      return {
        kind,
        note: kind && words.standings[kind],
        isChosen: day === set().day,
        isOpen: day <= daily.today,
      };
    };
    const choose = (/** @type {Date} */ date) =>
      Object.assign(chosen, { day: dayOf(date) === daily.today ? "" : dayOf(date) });
    const turnTo = (/** @type {Date} */ date) => Object.assign(chosen, { month: dayOf(date) });
    return html`<p class="streak">${icon("streak")}<b>${streak ? say(words.streak, { count: streak }) : words.noStreak}</b></p>
      ${calendar(dateOf(chosen.month || set().day), { shown, choose, turnTo })}
      <p class="help">${words.streakHelp}</p>`;
  }

  const body = () => html`<div class="daily">
    <section>
      ${choices(
        DECKS.map((deck) => [deck, words.decks[deck]]),
        chosen.deck,
        chooseDeck,
      )}
      <h3>${chosen.day ? dayInWords() : say(words.today, { day: dayInWords() })}</h3>
      <ul class="rows">${NUMBERS.map(row)}</ul>
      ${result()}
    </section>
    <section>${month()}</section>
  </div>`;
  return { title: words.title, kind: "tall broad short", wants: "daily", prepare: () => {}, body };
}
