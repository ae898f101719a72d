// A score pad's sheet, and one hand of it.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { saveFile } from "../../browser/files.js";
import { printedAlone } from "../../browser/printing.js";
import { observed } from "../../browser/reactive.js";
import { linkToSend } from "../../parts/links.js";
import { padTable } from "../../parts/pad-table.js";
import { reckoning } from "../../parts/sums.js";
import { button, row, waiting } from "../../parts/widgets.js";
import {
  common,
  files,
  ourRules,
  pad as padWords,
  review,
  share,
  pads as words,
} from "../../words/english.js";
import { say } from "../../words/say.js";
import { changeThenShow } from "../open-pad.js";
import { renamingDialog } from "./names.js";

/** @import { PadDraft, PadSheet, SheetHand } from "../../line/protocol.js" */
/** @import { Dialog, Dialogs } from "../../shell/dialogs.js" */
/** @import { Engine } from "../../shell/engine.js" */
/** @import { OpenPad } from "../open-pad.js" */
/** @typedef {(sheet: PadSheet, draft: PadDraft, at: number | null) => unknown} Type */

/** @param {PadSheet} sheet */
const standing = ({ teams, scores, winner, why }) => html`<dl class="scores-now of-${teams.length}">
    ${teams.map((team, at) => html`<div><dt>${team}</dt><dd>${scores[at]}</dd></div>`)}
  </dl>
  ${winner ? html`<div class="outcome"><h3>${winner}</h3><p>${why}</p></div>` : nothing}`;

/** @param {SheetHand} hand */
const arithmetic = ({ summary }) =>
  html`<div class="reckoned"><div class="summary">${reckoning(summary, true)}</div></div>`;

/** On paper no hand can be opened, so each shows its meld and tricks. @param {string} title @param {PadSheet} sheet */
function onPaper(title, sheet) {
  const parts = (/** @type {SheetHand} */ { summary, gains }) =>
    gains.map((gain, team) => {
      const given = summary.rows.filter(({ kind, cells }) => kind === "part" && cells[team]);
      return say(words.parts, {
        parts: given.map(({ label, cells }) => `${label} ${cells[team]}`).join(", "),
        gain,
      });
    });
  const lines = sheet.hands.map((hand) => ({ ...hand, gains: parts(hand) }));
  return html`<article class="on-paper">
    <h2>${title}</h2><p>${sheet.goal}.</p>${standing(sheet)}${padTable(lines, sheet.teams, (number) => number)}
  </article>`;
}

/** @param {OpenPad} pad @param {{engine: Engine, dialogs: Dialogs, type: Type, showAll: () => unknown}} parts
 * @returns {Dialog} */
export function sheetDialog(pad, { engine, dialogs, type, showAll }) {
  const shown = observed({ need: "" });
  const printed = printedAlone(() => pad.sheet && onPaper(pad.title, pad.sheet));
  const begun = () =>
    Object.values(pad.kept.draft?.figures ?? {}).some(Boolean) ? pad.kept.draft : undefined;
  const openHand = (/** @type {number} */ at) => dialogs.open(handDialog(pad, at, { dialogs, type }));

  async function prepare() {
    await pad.read();
    const draft = begun();
    const form = draft && (await pad.form(draft, null));
    shown.need = form?.missing ? form.status : words.unsaved;
  }

  async function saveCsv() {
    const text = await dialogs.guard(pad.csv());
    if (text) saveFile(say(files.names.pad, { title: pad.title }), text, "csv");
  }

  async function showLink() {
    const code = await dialogs.guard(pad.linkCode());
    const body = () => html`<p>${words.linkHelp}</p>${linkToSend(dialogs, `pad=${code}`)}`;
    if (code) dialogs.open({ title: share.title, back: dialogs.current, body });
  }

  /** @param {PadSheet} sheet */
  function now(sheet) {
    const last = sheet.hands.filter(({ counts }) => counts).at(-1);
    const passTheDeal = button(words.passTheDeal, () => dialogs.guard(pad.passTheDeal()));
    return html`<p class="help">${pad.title}. ${sheet.goal}.</p>
      ${standing(sheet)}
      ${sheet.dealer ? html`<div class="field"><b class="grow" role="status">${sheet.dealer}</b>${passTheDeal}</div>` : nothing}
      ${last ? arithmetic(last) : nothing}`;
  }

  /** @param {PadSheet} sheet */
  function soFar({ hands, teams }) {
    const opener = (/** @type {number} */ number) =>
      button(number, () => openHand(number - 1), { name: say(review.title, { number }) });
    return html`${hands.length ? padTable(hands, teams, opener) : nothing}
      <p class="help">${hands.length ? words.handHelp : padWords.empty}</p>
      <div class="list">
        ${row("share", words.sendSheet, showLink)} ${row("print", ourRules.print, () => print())}
        ${row("file", words.saveCsv, saveCsv)} ${row("edit", words.rename, () => dialogs.open(renamingDialog(pad, dialogs)))}
        ${row("pad", words.others, showAll)}
      </div>`;
  }

  const content = (/** @type {PadSheet} */ sheet) =>
    html`<div class="score-sheet" ${ref(printed)}><section>${now(sheet)}</section><section>${soFar(sheet)}</section></div>`;

  function footer() {
    const [{ sheet }, draft] = [pad, begun()];
    if (!sheet) return dialogs.message ? button(words.others, showAll) : nothing;
    if (sheet.winner) return button(words.newPad, showAll, { kind: "primary" });
    const number = sheet.hands.length + 1;
    if (draft) {
      const drop = () =>
        dialogs.confirm(say(words.dropQuestion, { number }), [[words.drop, () => pad.keepDraft(undefined)]]);
      return html`${shown.need ? html`<p><b>${shown.need}</b></p>` : nothing} ${button(words.drop, drop)}
        ${button(say(words.goOn, { number }), () => type(sheet, draft, null), { kind: "primary" })}`;
    }
    if (!sheet.hasBidding)
      return button(say(words.scoreHand, { number }), () => type(sheet, sheet.blank, null), {
        kind: "primary",
      });
    return html`<p>${say(words.whoBid, { number })}</p>
      ${sheet.teams.map((team, bidder) => button(team, () => type(sheet, { ...sheet.blank, bidder }, null), { kind: "primary bidding" }))}`;
  }

  const body = () => (pad.sheet ? content(pad.sheet) : dialogs.message ? nothing : waiting(engine));
  return { title: words.title, kind: "tall broad", staysAwake: true, prepare, body, footer };
}

/** @param {OpenPad} pad @param {number} at @param {{dialogs: Dialogs, type: Type}} parts @returns {Dialog} */
function handDialog(pad, at, { dialogs, type }) {
  const [back, number, { sheet }] = [dialogs.current, at + 1, pad];
  const hand = sheet?.hands[at];
  const remove = () => sheet && changeThenShow(pad, sheet, () => pad.remove(at), dialogs, back);
  return {
    title: say(review.title, { number }),
    back,
    body: () => hand && arithmetic(hand),
    footer:
      () => html`${button(common.delete, () => dialogs.confirm(say(words.deleteHand, { number }), [[common.delete, remove]]))}
      ${button(words.correct, () => sheet && hand && type(sheet, hand.draft, at), { kind: "primary" })}`,
  };
}
