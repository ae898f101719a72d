// One game out to a file, and any file back in.

import { base64, decode, saveFile } from "../browser/files.js";
import * as backup from "./backup.js";
import { continues } from "./identity.js";
import { isNewer, isObject, parse, VERSION } from "./shapes.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../line/protocol.js" */

const MB = 1024 * 1024;
const LARGEST = { record: 2 * MB, file: 16 * MB };
const ITEM = /^pinochle-(game|tally|settings|rulesets?|statistics)$/;
const PART_OF_A_BACKUP = /"pinochle-backup"|\\"pinochle-/; // its own format, or that of an item in it

/** Its record, with the table's details under a key that other readers ignore. @param {State} state */
export function saveGame({ title, save: { record, ...details } }) {
  const text = `${record.trimEnd().slice(0, -1)},\n "table": ${JSON.stringify(details)}}\n`;
  saveFile(`pinochle ${title}`, text);
}

/** Opens a record, a backup, or an item that was set aside. @param {App} app @param {File} file */
export async function openFile(app, file) {
  const refuse = (/** @type {string} */ why) => app.complain(`${file.name} ${why} Nothing was changed.`);
  const tooLarge = "is too large to be a game or a backup.";
  if (file.size > LARGEST.file) return refuse(tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decode(bytes);
  const content = parse(text);
  const format = typeof content?.format === "string" ? content.format.toLowerCase() : "";
  const item = ITEM.exec(format)?.[1];
  if ((item || format === backup.FORMAT) && isNewer(content, item ? VERSION : backup.VERSION))
    return refuse(`is version ${content.version}, from a newer release.`);
  if (item) return item === "tally" ? refuse("is of no use alone.") : backup.restore(app, { [item]: text });
  if (format === backup.FORMAT)
    return isObject(content.items)
      ? backup.restore(app, content.items)
      : refuse("is a backup with nothing in it.");
  if (content === undefined && PART_OF_A_BACKUP.test(text))
    return backup.restore(
      app,
      backup.salvage(text),
      `${file.name} is cut short or damaged, so part of it is missing.`,
    );
  if (file.size > LARGEST.record && format !== "pinochle-record") return refuse(tooLarge);
  return openGame(app, bytes);
}

/** @param {App} app @param {Uint8Array} bytes */
async function openGame(app, bytes) {
  await app.load();
  /** @type {State | undefined} */
  const state = await app.guard(app.ask("read-file", { base64: base64(bytes) }));
  if (!state) return;
  app.saves.refresh();
  const { outcome, listed } = app.saves.add(app.saves.entryFor(state));
  if (!(await app.resume(listed))) return;
  const further = !continues(state.save, listed.save);
  const { practice, lesson, copy } = listed.save;
  const news = {
    new:
      practice && !lesson && !copy ? "This game came from a file, and is left out of your statistics." : "",
    known: further ? "You have played this game further than the file has. This is your own copy." : "",
    later: "Your copy of this game has been brought up to date.",
    parted: "The file and your copy of this game differ. Both are kept, under Saved games.",
  }[outcome];
  if (news) app.notices.post("arrival", news);
}
