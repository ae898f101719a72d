// Typing one hand on the score pad.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { names } from "../../built.js";
import { suitMark } from "../../parts/cards.js";
import { isKey, keys } from "../../parts/keypad.js";
import { button, intoSight, pressable, waiting } from "../../parts/widgets.js";
import { review, entry as words } from "../../words/english.js";
import { say } from "../../words/say.js";
import { changeThenShow } from "../open-pad.js";
import { Typing } from "../typing.js";
import { namedMeldDialog } from "./named-meld.js";

/** @import { PadDraft, PadForm, PadSheet } from "../../line/protocol.js" */
/** @import { Dialog, Dialogs } from "../../shell/dialogs.js" */
/** @import { Engine } from "../../shell/engine.js" */
/** @import { OpenPad } from "../open-pad.js" */

/** @param {PadSheet} sheet @param {PadDraft} draft @param {number | null} at the hand that is being corrected
 * @param {{pad: OpenPad, engine: Engine, dialogs: Dialogs, back: Dialog}} parts @returns {Dialog} */
export function entryDialog(sheet, draft, at, { pad, engine, dialogs, back }) {
  const [typing, { teams }] = [new Typing(draft, at, { pad, dialogs }), sheet];
  let isSaved = false;

  /** Such as "meld 1". @param {Record<string, string>} phrases @param {string} cell */
  function about(phrases, cell) {
    const [kind, team] = cell.split(" ");
    return say(phrases[kind] ?? "", { team: teams[Number(team)] });
  }

  async function write() {
    if (isSaved) return; // by a tap that came just before
    const change = async () => {
      await pad.write(typing.draft, at);
      isSaved = true;
    };
    await changeThenShow(pad, sheet, change, dialogs, back);
  }

  /** @param {string[]} doubts */
  const save = (doubts) =>
    doubts.length ? dialogs.confirm(doubts.join(" "), [[words.anyway, write]]) : write();

  /** What follows from the rest is paler than what was typed. @param {PadForm} form @param {string} cell */
  function figure({ cells, filled }, cell) {
    if (!cells.includes(cell)) return html`<span></span>`;
    const [given, isChosen] = [typing.draft.figures[cell] ?? "", cell === typing.cell];
    const typed = filled[cell]?.startsWith(given) === false ? "" : given;
    const rest = filled[cell]?.slice(typed.length) ?? "";
    return html`<button type="button" class="button cell" aria-pressed=${isChosen} ${ref(isChosen ? intoSight : undefined)}
      @click=${() => typing.choose(cell)} @keyup=${(/** @type {KeyboardEvent} */ { key }) => key === "Tab" && typing.choose(cell)}><span><span class="unseen">${about(words.cells, cell)} </span>${typed}<i>${rest}</i></span></button>`;
  }

  /** @param {PadForm} form */
  const contract = (form) => html`<div class="facts-row bidders of-${teams.length}">
      <span>${words.bidder}</span>
      ${teams.map((team, bidder) => pressable(html`<span class="name">${team}</span>`, bidder === typing.draft.bidder, () => typing.setBidder(bidder)))}
    </div>
    <div class="facts-row bid-row">
      <span aria-hidden="true">${words.cells.bid}</span>${figure(form, "bid")}
      ${Object.keys(names.suits).map((suit) => pressable(suitMark(suit, true), suit === typing.draft.trump, () => typing.setTrump(suit), "suit-key"))}
    </div>`;

  /** @param {PadForm} form */
  function facts(form) {
    const line = (/** @type {"meld" | "tricks"} */ kind) =>
      html`<div class="facts-row"><span aria-hidden="true">${words[kind]}</span>${teams.map((_, team) => figure(form, `${kind} ${team}`))}</div>`;
    const said = form.doubts[0] ?? form.status;
    return html`<div class="facts">
      ${sheet.hasBidding ? contract(form) : html`<div class="facts-row bidders"><span></span>${teams.map((team) => html`<b>${team}</b>`)}</div>`}
      ${line("meld")} ${line("tricks")}
      <p class="so-far ${form.doubts.length ? "doubted" : ""}" role="status">
        <b>${said}</b> ${form.missing ? prompt() : nothing}
      </p>
      <div class="marks">${form.marks.map(([mark, label]) => pressable(label, typing.draft.marks.includes(mark), () => typing.turn(mark)))}</div>
    </div>`;
  }

  function prompt() {
    const { cell, draft } = typing;
    if (!draft.figures[cell]) return about(words.prompts, cell);
    return cell === "bid" && !draft.trump ? words.thenTrump : words.thenNext;
  }

  function byName() {
    const parts = { melds: sheet.melds, style: typing.draft.style, engine, dialogs };
    dialogs.open(namedMeldDialog(about(words.cells, typing.cell), (figure) => typing.setMeld(figure), parts));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isKey(event.key, Boolean(typing.form?.hasPoint))) typing.press(event.key);
    if (sheet.hasBidding && event.key.toUpperCase() in names.suits) typing.setTrump(event.key.toUpperCase());
    const isOnAButton = /** @type {Element} */ (event.target).closest("button:not(.cell)");
    if (event.key !== "Enter" || isOnAButton) return;
    event.preventDefault();
    typing.goOn(save);
  }

  return {
    title: say(at === null ? review.title : words.correcting, { number: (at ?? sheet.hands.length) + 1 }),
    kind: "tall keyed",
    back,
    onKey,
    prepare: () => typing.form ?? typing.begin(),
    body: () =>
      typing.form
        ? html`<div class="entry">${facts(typing.form)}${keys((key) => typing.press(key), typing.form.hasPoint)}</div>`
        : waiting(engine),
    footer: () => html`${button(words.byName, byName, { disabled: !typing.cell.startsWith("meld") })}
      ${button(typing.form?.missing === "" ? words.save : review.next, () => typing.goOn(save), { kind: "primary" })}`,
  };
}
