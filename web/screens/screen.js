// The element's whole content: a notice, the menu or the table, a dialog, and the live region.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { assetUrl } from "../assets.js";
import { icon } from "../parts/icons.js";
import { button, message } from "../parts/widgets.js";
import { paceOf } from "../table/motion.js";
import { common, language, games as words } from "../words/english.js";

/** @import { Games } from "../games/games.js" */
/** @import { Announcer } from "../shell/announcer.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Notices } from "../shell/notices.js" */
/** @import { Settings } from "../storage/settings.js" */

/** @param {unknown} strip @param {unknown} main
 * @param {{dialogs: Dialogs, announcer: Announcer, settings: Settings, remark: unknown}} parts */
export function screen(strip, main, { dialogs, announcer, settings, remark }) {
  const dialog = dialogs.current;
  const { felt, back, fourColours, largeIndex } = settings;
  const looks = [`felt-${felt}`, `back-${back}`, fourColours && "four-colours", largeIndex && "large-index"];
  return html`<div class="screen ${looks.filter(Boolean).join(" ")}" lang=${language} tabindex="-1"
    .style=${`--flight: ${paceOf(settings).flight}ms; --grain: url("${assetUrl("grain.png")}")`}>
    <div class="stage" ?inert=${Boolean(dialog)}><div>${strip}${remark}</div>${main}</div>
    ${repeat(
      dialog ? [dialog] : [],
      (each) => each,
      (each) => sheet(each, dialogs),
    )}
    <div class="shield" hidden></div>
    <div class="unseen" role="log" aria-live="polite">
      ${repeat(
        announcer.said,
        ({ id }) => id,
        ({ text }) => html`<p>${text}</p>`,
      )}
    </div>
  </div>`;
}

/** @param {Notices} notices @param {Games} games */
export function noticeStrip(notices, games) {
  const notice = notices.first(games.isBetweenHands);
  if (notice) {
    return html`<div class="strip paper" role="status">
      <p>${notice.text}</p>
      ${notice.offer ? button(...notice.offer) : nothing}
      ${button(icon("close"), () => notices.dismiss(notice.id), { kind: "round", name: common.dismiss })}
    </div>`;
  }
  if (games.atTable?.state.about.kind !== "copy") return nothing;
  const wasShared = (games.own?.save.people.length ?? 0) > 1;
  return html`<div class="strip paper" role="status">
    <p><b>${words.practice}</b> ${wasShared ? words.practiceAlone : words.practiceNote}</p>
    ${button(words.leavePractice, () => games.goBack())}
  </div>`;
}

/** Not showModal(), which would freeze the page that the table is embedded in.
 * @param {Dialog} dialog @param {Dialogs} dialogs */
function sheet({ title, body, footer, onKey: onOwnKey, back = null, kind = "" }, dialogs) {
  const close = () => dialogs.open(back);
  const onBackdrop = (/** @type {MouseEvent} */ event) =>
    event.target === event.currentTarget && event.detail < 2 && close();
  const onKey = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Escape" ? close() : onOwnKey?.(event);
  const [said, foot] = [message(dialogs.message), footer?.() ?? nothing];
  return html`<div class="backdrop" @click=${onBackdrop} @keydown=${onKey}>
    <dialog open class="paper ${kind}" aria-labelledby="dialog-title">
      <header>
        <h2 id="dialog-title">${title}</h2>
        ${button(icon("close"), close, { kind: "round bare", name: common.close })}
      </header>
      <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">${body()}</div>
      <footer class=${said === nothing && foot === nothing ? "" : "filled"}>${said}${foot}</footer>
    </dialog>
  </div>`;
}
