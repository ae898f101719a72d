// Saved games, and the ways that games and rules come in and go out.
import { html, nothing } from "lit-html";
import { storageRisk } from "../browser/device.js";
import { saveFile } from "../browser/files.js";
import { button } from "../parts/widgets.js";
import { exportAll } from "../storage/backup.js";
import { openFile } from "../storage/game-file.js";
import { isOver } from "../storage/saves.js";
import { nameOf } from "../storage/shapes.js";
import { STORAGE } from "../storage/store.js";
import { capitalised, counted } from "../words/say.js";

/** @import { App } from "../app.js" */

/** Slow to make, and there may be hundreds of rows. @type {Intl.DateTimeFormat | undefined} */
let dates;

/** @param {App} app @param {import("../storage/saves.js").Listed} saved */
function game(app, saved) {
  const { key, title, standing, when } = saved;
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const remove = () =>
    app.confirm(`Delete this game of ${title}?`, [["Delete", () => app.saves.remove(key)]]);
  return html`<li class="field">
    <span class="grow"><b>${title}</b><br /><small>${isOver(saved) ? "Finished. " : ""}${standing}. ${dates.format(when)}</small></span>
    ${button("Delete", remove)} ${button("Open", () => app.resume(saved), { kind: "primary" })}
  </li>`;
}

/** @param {App} app @param {string} key */
function setAside(app, key) {
  const remove = () => app.confirm("Delete this for good?", [["Delete", () => app.store.remove(key)]]);
  return html`<li class="field">
    <span class="grow">${capitalised(nameOf(key.split(":")[1] ?? "", app.store.text(key) ?? ""))}, unreadable</span>
    ${button("Delete", remove)}
    ${button("Save as a file", () => saveFile("pinochle set aside", app.store.text(key) ?? ""))}
  </li>`;
}

/** The notice at the table can be dismissed, but this list must not pass for saved. @param {App} app */
const unsaved = ({ store }) =>
  store.unsaved
    ? html`<p class="problem">${STORAGE[store.refusal]}, so some of this will be gone when the page closes. A backup keeps it all.</p>`
    : nothing;

/** @type {import("./screen.js").Dialog} */
export const savedDialog = {
  title: "Saved games",
  body(app) {
    const { games } = app.saves;
    const aside = app.store.keys("aside");
    const finished = games.filter(({ over }) => over).map(({ key }) => key);
    const tidy = () =>
      app.confirm(`Delete ${counted(finished.length, "finished game")}? Your statistics stay.`, [
        ["Delete", () => app.saves.remove(...finished)],
      ]);
    const risk = storageRisk();
    const chosen = (/** @type {Event} */ { target }) => {
      const input = /** @type {HTMLInputElement} */ (target);
      const file = input.files?.[0];
      if (file) openFile(app, file).finally(() => Object.assign(input, { value: "" }));
    };
    const pasted = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const link = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("link"));
      if (link.trim()) app.rulebook.follow(link);
    };
    return html`${unsaved(app)}
      ${games.length ? html`<ul class="rows">${games.map((each) => game(app, each))}</ul>` : html`<p>Every game is saved here as you play.</p>`}
      ${finished.length > 1 ? html`<div class="stack">${button("Delete finished games", tidy)}</div>` : nothing}
      ${aside.length ? html`<h3>Set aside</h3><ul class="rows">${aside.map((key) => setAside(app, key))}</ul>` : nothing}
      <h3>Files</h3>
      <p>A backup holds your games, rules, settings and statistics. Open it on another device to add them there.</p>
      ${risk ? html`<p class="help">${risk}</p>` : nothing}
      <div class="stack">
        <label class="button">Open a game or a backup<input class="unseen" type="file" @change=${chosen} /></label>
        ${button("Save a backup of everything", () => exportAll(app))}
      </div>
      <form class="field" @submit=${pasted}>
        <label for="link">Paste a link</label>
        <input id="link" name="link" type="text" autocomplete="off" autocapitalize="off" />
        <button class="button">Open the link</button>
      </form>`;
  },
};
