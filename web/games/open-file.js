// Any file back in: a record, a backup, or an item that was set aside.
import { base64, decode } from "../browser/files.js";
import * as backup from "../storage/backup.js";
import { continues } from "../storage/identity.js";
import { keptPad } from "../storage/pads.js";
import { Restoring } from "../storage/restoring.js";
import { isNewer, isObject, parse, versionOf } from "../storage/shapes.js";
import { backup as backupWords, storage as storageWords, files as words } from "../words/english.js";
import { say } from "../words/say.js";

/** @import { Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Notices } from "../shell/notices.js" */
/** @import { Storage } from "../storage/storage.js" */
/** @import { Games } from "./games.js" */
/** @typedef {{engine: Engine, dialogs: Dialogs, notices: Notices, storage: Storage, games: Games, openPad: (key: string) => unknown}} Parts */

const MB = 1024 * 1024;
const LARGEST = { record: 2 * MB, file: 16 * MB };
const ITEM = /^pinochle-(game|tally|marks|daily|settings|rulesets?|statistics|table|seat|pad)$/;
const PART_OF_A_BACKUP = /"pinochle-backup"|\\"pinochle-/; // its own format, or that of an item in it

/** @param {Parts} parts @param {File} file */
export async function openFile(parts, file) {
  const about = (/** @type {string} */ phrase, more = {}) => say(phrase, { file: file.name, ...more });
  const refuse = (/** @type {string} */ phrase, more = {}) => parts.dialogs.complain(about(phrase, more));
  if (file.size > LARGEST.file) return refuse(words.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decode(bytes);
  const content = parse(text);
  const format = typeof content?.format === "string" ? content.format.toLowerCase() : "";
  if (format === "pinochle-pad" && !("data" in content)) return openPadFile(parts, text);
  const item = ITEM.exec(format)?.[1];
  if ((item || format === backup.FORMAT) && isNewer(content, item ? versionOf(item) : backup.VERSION))
    return refuse(words.newer, { version: content.version });
  if (item)
    return ["tally", "marks", "daily"].includes(item)
      ? refuse(words.noUse)
      : restore(parts, { [item]: text });
  if (format === backup.FORMAT)
    return isObject(content.items) ? restore(parts, content.items) : refuse(words.empty);
  if (content === undefined && PART_OF_A_BACKUP.test(text))
    return restore(parts, backup.salvage(text), about(words.cutShort));
  if (file.size > LARGEST.record && format !== "pinochle-record") return refuse(words.tooLarge);
  return openGame(parts, bytes);
}

/** As `ScorePad.to_json` writes one. @param {Parts} parts @param {string} pad */
async function openPadFile({ engine, dialogs, storage, openPad }, pad) {
  await engine.load();
  const sheet = await dialogs.guard(engine.ask("read_pad", { pad }));
  if (sheet) openPad(storage.pads.add(keptPad(sheet, "")).key);
}

/** @param {Parts} parts @param {Uint8Array} bytes */
async function openGame({ engine, dialogs, notices, storage: { saves }, games }, bytes) {
  await engine.load();
  const saving = await dialogs.guard(engine.ask("read_file", { base64: base64(bytes) }));
  if (!saving) return;
  saves.refresh();
  const { outcome, listed } = saves.add(saves.entryFor(saving));
  if (!(await games.resume(listed))) return;
  const news = {
    new: listed.save.practice && listed.save.kind === "game" ? words.notCounted : "",
    known: continues(saving.save, listed.save) ? "" : words.further,
    later: words.later,
    parted: words.parted,
  }[outcome];
  if (news) notices.post("arrival", news);
}

/** @param {Parts} parts @param {Record<string, unknown>} items @param {string} [warning] about the file */
async function restore({ engine, dialogs, storage }, items, warning = "") {
  const { store, preferences } = storage;
  await engine.load();
  storage.refresh();
  const restoring = new Restoring(storage);
  const finished = await dialogs.guard(restoring.addAll(items, engine.ask).then(() => true));
  storage.refresh();
  const troubles = [
    warning,
    !finished && backupWords.unfinished,
    store.unsaved && say(backupWords.unsaved, { cause: storageWords.causes[store.refusal] }),
  ].filter(Boolean);
  const { otherSettings, lost } = restoring;
  const take = () => {
    preferences.replace(otherSettings ?? {});
    dialogs.report(backupWords.tookSettings);
  };
  dialogs.tell({
    text: [...troubles, restoring.words].join(" "),
    good: !troubles.length && !lost.length,
    offer: otherSettings ? [backupWords.takeSettings, take] : undefined,
  });
}
