// Files in and out: one game's record, or everything that the table keeps.
import { base64, decode, randomId, saveFile } from "./files.js";
import { faultOf, isObject, kindOf, parse, VERSION } from "./store.js";

/** @import { App } from "./app.js" */

const FORMAT = "pinochle-backup";
const MB = 1024 * 1024;
const LARGEST = { record: 2 * MB, backup: 16 * MB };

/** @param {App} app */
export function exportAll({ store }) {
  const items = Object.fromEntries(store.keys().map((key) => [key, store.text(key)]));
  saveFile("pinochle backup", JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 1));
}

/** Opens a record, a backup, or an item that was set aside. @param {App} app @param {File} file */
export async function openFile(app, file) {
  const tooLarge = () =>
    app.complain(`${file.name} is too large: a game is at most 2 MB, and a backup 16 MB.`);
  if (file.size > LARGEST.backup) return tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decode(bytes);
  const kind = /^\s*\{\s*"format"\s*:\s*"pinochle-(backup|game|settings|rulesets|statistics)"/.exec(
    text,
  )?.[1];
  if (!kind) return file.size > LARGEST.record ? tooLarge() : app.sit("open-file", { base64: base64(bytes) });
  const content = parse(text);
  if (content?.version > VERSION) {
    return app.complain(
      `${file.name} is version ${content.version}, from a newer release. Nothing was changed.`,
    );
  }
  const items = kind === "backup" ? content?.items : { [kind]: text };
  const unread = isObject(items) && Object.entries(items).filter(([key, item]) => !merge(app, key, item));
  app.refresh();
  if (!unread) return app.complain(`${file.name} is damaged. Nothing was changed.`);
  if (unread.length) return app.complain(`Part of ${file.name} could not be read, and has been set aside.`);
  app.report("Everything in the file has been added.");
}

/** Adds an item to what is here. Only settings are replaced.
 * @param {App} app @param {string} key @param {unknown} text @returns {boolean} whether it was sound */
function merge({ store, saves, rulebook }, key, text) {
  const kind = kindOf(key);
  const item = typeof text === "string" ? parse(text) : undefined;
  if (faultOf(key, item)) {
    const whole = typeof text === "string" ? text : JSON.stringify(text);
    const known = store.keys("aside").some((each) => store.text(each) === whole);
    if (!known) store.put(`aside:file:${randomId()}`, whole);
    return kind === "aside";
  }
  const { data } = item;
  if (kind === "game") {
    saves.refresh();
    const known = saves.games.some(({ save }) => save.record === data.save.record);
    const free = key.includes(":") && store.text(key) === null;
    if (!known) store.write(free ? key : `game:${randomId()}`, { ...data, place: saves.place });
  } else if (kind === "rulesets") {
    for (const { name, rules } of data) rulebook.keepBeside(name, rules);
  } else {
    const own = store.read(kind);
    store.write(kind, kind === "settings" ? { ...own, ...data } : { ...data, ...own });
  }
  return true;
}
