// The short lists behind Home's Rules and Learn.
import { html, nothing } from "lit-html";
import { siteUrl } from "../assets.js";
import { icon } from "../parts/icons.js";
import { row } from "../parts/widgets.js";
import { editor, guide, menu, ourRules, share, whichGame, home as words } from "../words/english.js";

/** @import { Dialog } from "../shell/dialogs.js" */

/** @param {Record<"guide" | "whichGame" | "editor" | "ourRules" | "share", () => unknown>} open @returns {Dialog} */
export const rulesDialog = (open) => ({
  title: words.rules,
  kind: "narrow",
  body: () => html`<div class="list">
    ${row("guide", guide.title, open.guide)} ${row("question", whichGame.title, open.whichGame)}
    ${row("edit", editor.title, open.editor)} ${row("print", ourRules.title, open.ourRules)}
    ${row("share", share.title, open.share)}
  </div>`,
});

/** @param {{lesson: () => unknown, guide: () => unknown, isOwnPage: boolean}} parts @returns {Dialog} */
export const learnDialog = ({ lesson, guide: showGuide, isOwnPage }) => ({
  title: words.learn,
  kind: "narrow",
  body: () => html`<p>${words.learnHelp}</p>
    <div class="list">
      ${row("learn", menu.lesson, lesson)} ${row("guide", guide.title, showGuide)}
      ${isOwnPage && siteUrl ? html`<a class="button row" href="${siteUrl}playground.html">${icon("code")}<span>${menu.playground}</span></a>` : nothing}
    </div>`,
});
