// One month, whose days can be chosen.
import { html, nothing } from "lit-html";
import { language, calendar as words } from "../words/english.js";
import { icon } from "./icons.js";
import { button } from "./widgets.js";

/** What to draw on a day. @typedef {{kind: string, note: string, isChosen: boolean, isOpen: boolean}} DayShown */

/** @param {Intl.DateTimeFormatOptions} parts @param {Date} date */
export const written = (parts, date) => date.toLocaleDateString(language, parts);

/** @param {Date} month any day in it
 * @param {{shown: (date: Date) => DayShown, choose: (date: Date) => void, turnTo: (month: Date) => void}} days */
export function calendar(month, { shown, choose, turnTo }) {
  const at = (/** @type {number} */ months, /** @type {number} */ day) =>
    new Date(month.getFullYear(), month.getMonth() + months, day, 12);
  const blanks = at(0, 1).getDay();
  const dates = Array.from({ length: at(1, 0).getDate() }, (_, day) => at(0, day + 1));
  const weekdays = Array.from({ length: 7 }, (_, day) =>
    written({ weekday: "narrow" }, at(0, 1 - blanks + day)),
  );
  function day(/** @type {Date} */ date) {
    const { kind, note, isChosen, isOpen } = shown(date);
    return html`<button type="button" class="day ${kind}" aria-pressed=${isChosen} ?disabled=${!isOpen}
      aria-label=${[written({ month: "long", day: "numeric" }, date), note].filter(Boolean).join(", ")}
      .style=${date.getDate() === 1 ? `grid-column: ${blanks + 1}` : ""} @click=${() => choose(date)}>
      ${date.getDate()}${kind === "kept" || kind === "late" ? icon("done") : nothing}
    </button>`;
  }
  /** @param {-1 | 1} by @param {string} name */
  const turn = (by, name) =>
    button(icon(by < 0 ? "earlier" : "later"), () => turnTo(at(by, 1)), {
      kind: "round bare",
      name,
      repeats: true,
      disabled: !shown(at(by, 1)).isOpen,
    });
  return html`<div class="calendar">
    <header>${turn(-1, words.earlier)}<b role="status">${written({ month: "long", year: "numeric" }, month)}</b>${turn(1, words.later)}</header>
    <div class="days">${weekdays.map((name) => html`<small aria-hidden="true">${name}</small>`)}${dates.map(day)}</div>
  </div>`;
}
