// Hands over the report of a fault.
import { html } from "lit-html";
import { copyable } from "../parts/widgets.js";
import { common, starting as words } from "../words/english.js";

/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */

/** @param {string} report @param {Dialogs} dialogs @returns {Dialog} */
export const faultDialog = (report, dialogs) => ({
  title: words.faultTitle,
  body: () => html`<p>${words.faultHelp}</p>${copyable(dialogs, common.report, report, words.copyReport)}`,
});
