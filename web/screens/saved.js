// Saved games, and the ways that games and rules come in and go out.

import { html, nothing } from "lit-html";
import { siteUrl } from "../assets.js";
import { storageRisk } from "../browser/device.js";
import { saveFile } from "../browser/files.js";
import { pasteField } from "../parts/links.js";
import { button } from "../parts/widgets.js";
import { exportAll } from "../storage/backup.js";
import { isApart } from "../storage/identity.js";
import { isOver } from "../storage/saves.js";
import { nameOf } from "../storage/shapes.js";
import { common, files, menu, storage, saved as words } from "../words/english.js";
import { gameTitle, say, standing } from "../words/say.js";

/** @import { Games } from "../games/games.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Preferences } from "../storage/preferences.js" */
/** @import { Saves } from "../storage/saves.js" */
/** @import { Listed } from "../storage/shapes.js" */
/** @import { Store } from "../storage/store.js" */

/** @param {{dialogs: Dialogs, store: Store, saves: Saves, games: Games, preferences: Preferences, isOwnPage: boolean,
 *   takeFile: (file: File) => Promise<unknown>, pads: () => unknown}} parts
 * @returns {Dialog} */
export function savedDialog({ dialogs, store, saves, games, preferences, isOwnPage, takeFile, pads }) {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  /** @param {string} label @param {string} question @param {() => unknown} remove */
  const deleting = (label, question, remove) =>
    button(label, () => dialogs.confirm(question, [[common.delete, remove]]));

  /** @param {Listed} saved */
  function game(saved) {
    const played = gameTitle(saved.save, saved.preset, saved.day);
    const title = isApart(saved.save) ? say(words.withFamily, { title: played }) : played;
    const facts = {
      standing: standing(saved.scores, saved.save.people, preferences.values.names),
      date: dates.format(saved.when),
    };
    return html`<li class="field">
      <span class="grow"><b>${title}</b><br /><small>${say(isOver(saved) ? words.finishedRow : words.row, facts)}</small></span>
      ${deleting(common.delete, say(words.deleteQuestion, { title }), () => games.remove(saved.key))}
      ${button(words.open, () => games.resume(saved), { kind: "primary" })}
    </li>`;
  }

  /** @param {string} key */
  function setAside(key) {
    const text = store.text(key) ?? "";
    return html`<li class="field">
      <span class="grow">${say(words.unreadable, { name: nameOf(key.split(":")[1] ?? "", text) })}</span>
      ${deleting(common.delete, words.deleteForGood, () => store.remove(key))}
      ${button(common.saveAsFile, () => saveFile(files.names.aside, text))}
    </li>`;
  }

  /** @param {Event} event */
  function chosen({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const file = input.files?.[0];
    if (file) takeFile(file).finally(() => Object.assign(input, { value: "" }));
  }

  function body() {
    const [aside, risk] = [store.keys("aside"), storageRisk()];
    const finished = saves.games.filter(({ over }) => over).map(({ key }) => key);
    const tidy = deleting(words.tidy, say(words.tidyQuestion, { count: finished.length }), () =>
      games.remove(...finished),
    );
    // The notice at the table can be dismissed, but this list must not pass for saved.
    const unsaved = store.unsaved && say(storage.partlySaved, { cause: storage.causes[store.refusal] });
    return html`${unsaved ? html`<p class="problem">${unsaved}</p>` : nothing}
      ${saves.games.length ? html`<ul class="rows">${saves.games.map(game)}</ul>` : html`<p>${words.empty}</p>`}
      ${finished.length > 1 ? html`<div class="stack">${tidy}</div>` : nothing}
      ${pads()}
      ${aside.length ? html`<h3>${words.aside}</h3><ul class="rows">${aside.map(setAside)}</ul>` : nothing}
      <h3>${words.files}</h3>
      <p>${words.backupHelp}</p>
      ${risk ? html`<p class="help">${words.risks[risk]}</p>` : nothing}
      <div class="stack">
        <label class="button">${words.openFile}<input class="unseen" type="file" @change=${chosen} /></label>
        ${button(words.saveBackup, () => exportAll(store))}
      </div>
      ${pasteField((link) => link.trim() && games.follow(link))}
      ${isOwnPage && siteUrl && navigator.onLine ? oneFile() : nothing}`;
  }

  const oneFile = () => html`<p>${words.oneFileHelp}</p>
    <div class="stack"><a class="button" href="${siteUrl}pinochle.html" download>${menu.oneFile}</a></div>`;

  return { title: words.title, body };
}
