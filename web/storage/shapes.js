// Checks what is read from storage or a backup. docs/storage.md describes each kind of item.
import { recordVersion } from "../built.js";
import { storage as words } from "../words/english.js";
import { presetTitle, say } from "../words/say.js";
import { FROM_A_LINK, settingValue } from "./settings.js";
import { upgradeGame } from "./upgrade.js";

/** @import { Save, TeamScore } from "../line/protocol.js" */
/** @typedef {object} Saved
 * @property {string} place
 * @property {number} when
 * @property {string} preset
 * @property {TeamScore[]} scores
 * @property {boolean} spent it was never begun, or is finished practice, and a new game drops it
 * @property {boolean} [over]
 * @property {string} [origin] its name in the earlier statistics
 * @property {string} [link] that it was started from
 * @property {string} [from] the key of the game that it is a practice copy of
 * @property {string} [day] of a daily deal that counts
 * @property {string} [bookmark] with which the engine need not replay it all
 * @property {Save} save */
/** @typedef {Saved & {key: string}} Listed */

const LONGEST_TEXT = 5000;
const LARGEST_COUNT = 1e9;
const LATEST_DATE = 8e15;

/** @param {any} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value */
const isText = (value) => typeof value === "string" && value.length <= LONGEST_TEXT;
/** @param {unknown} value */
const isCount = (value) => typeof value === "number" && Math.abs(value) <= LARGEST_COUNT;
/** @param {unknown} value */
const isPlain = (value) => isText(value) || isCount(value) || typeof value === "boolean";
/** @param {unknown} value @param {(each: any) => boolean} check */
const isListOf = (value, check) => Array.isArray(value) && value.every(check);
/** @param {any} value @param {(each: any) => boolean} check */
const isTableOf = (value, check) => isObject(value) && Object.values(value).every(check);
/** @param {any} value @param {string[]} keys */
const hasText = (value, ...keys) => isObject(value) && keys.every((key) => isText(value[key]));
/** @param {any} value @param {string[]} keys */
const mayHaveText = (value, ...keys) => keys.every((key) => value[key] === undefined || isText(value[key]));

/** @param {string} text */
export function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether its moves are legal, only the engine can tell. @param {any} record */
const isRecord = (record) =>
  hasText(record, "rules", "seed") &&
  record.hands?.length > 0 &&
  isListOf(
    record.hands,
    (hand) => hasText(hand, "dealer") && isTableOf(hand.deal, isText) && isListOf(hand.actions, isText),
  );

/** What every version has. @param {any} game */
const isAnyGame = (game) =>
  hasText(game, "place") &&
  mayHaveText(game, "origin", "link", "from", "day", "bookmark") &&
  isTime(game.when) &&
  typeof game.save?.record === "string" &&
  isRecord(parse(game.save.record));

/** @param {any} game */
const isFirstGame = (game) =>
  isAnyGame(game) && hasText(game, "title", "standing") && isTableOf({ ...game.save, record: "" }, isPlain);

/** @param {any} game */
const isGame = (game) =>
  isAnyGame(game) &&
  hasText(game, "preset") &&
  isListOf(game.scores, (team) => hasText(team, "score") && isListOf(team.seats, isText)) &&
  hasText(game.save, "pause", "name", "level") &&
  ["game", "daily", "lesson", "copy", "challenge"].includes(game.save.kind) &&
  ["string", "undefined"].includes(typeof game.save.challenge) &&
  isListOf(game.save.people, (person) => hasText(person, "seat", "name")) &&
  game.save.people.length > 0;

/** @param {any} tally */
const isLabelled = (tally) =>
  hasText(tally, "form") &&
  mayHaveText(tally, "level", "style", "name", "seat") &&
  ["boolean", "undefined"].includes(typeof tally.aided);
/** @param {any} tally */
const isTally = (tally) =>
  isLabelled(tally) &&
  isTableOf(tally.parts, (part) => isListOf(part, isCount) && part.length > 1) &&
  isListOf(tally.origins, isText) &&
  isCount(tally.erased);
/** @param {unknown} value */
const isTime = (value) => typeof value === "number" && Math.abs(value) < LATEST_DATE;
/** @param {any} mark */
const isMark = (mark) =>
  ["", "made", "set"].includes(mark?.contract) &&
  [mark.hand, mark.own, mark.par].every(Number.isInteger) &&
  [mark.hand, mark.own, mark.par, mark.bidding, mark.passing, mark.play].every(isCount);
/** @param {any} marked */
const namesAPreset = (marked) => hasText(marked, "form", "rules") && Boolean(presetTitle(marked.rules));
/** @param {any} marks */
const isMarks = (marks) =>
  hasText(marks, "form", "rules") &&
  isTime(marks.when) &&
  isCount(marks.erased) &&
  isTableOf(marks.hands, (mark) => mark === null || (isMark(mark) && namesAPreset(marks)));
/** @param {any} kept @param {string} hand */
const isTry = (kept, hand) =>
  /^(single|double) [123]$/.test(hand) &&
  hasText(kept, "moves") &&
  isTime(kept.when) &&
  [kept.over, kept.onTheDay].every((each) => typeof each === "boolean") &&
  (kept.mark === undefined || (isMark(kept.mark) && namesAPreset(kept.marked)));
/** @param {any} ruleset */
const isRuleset = (ruleset) => hasText(ruleset, "name", "rules");

/** @param {any} deals */
const isDeals = (deals) =>
  hasText(deals, "text", "name", "seed") &&
  FROM_A_LINK.every((key) => !(key in deals) || settingValue(key, deals[key]) !== undefined);

/** @param {unknown} value */
export const isKey = (value) => typeof value === "string" && /^[0-9a-f]{64}$/.test(value);
/** @param {any} address */
function isRelay(address) {
  try {
    return isText(address) && /^wss?:$/.test(new URL(address).protocol);
  } catch {
    return false;
  }
}
/** What a table and a seat share. @param {any} item */
const isJoinable = (item) =>
  hasText(item, "title", "place") &&
  [item.key, item.secret].every(isKey) &&
  isListOf(item.relays, isRelay) &&
  [item.when, item.opened].every((time) => Number.isSafeInteger(time) && time >= 0 && time < LATEST_DATE);
/** The rest of it, only the engine can tell. @param {any} kept */
const isTable = (kept) =>
  isJoinable(kept) &&
  hasText(kept, "game") &&
  hasText(kept.table, "rules") &&
  isListOf(kept.table.places, (place) => hasText(place, "seat", "name", "device"));
/** @param {any} seat */
const isSeat = (seat) =>
  isJoinable(seat) &&
  hasText(seat, "host", "kept") &&
  isListOf(seat.names, isText) &&
  typeof seat.seated === "boolean";

/** @param {any} draft */
const isDraft = (draft) =>
  hasText(draft, "style", "trump") &&
  isTableOf(draft.figures, isText) &&
  [draft.exact, draft.marks].every((each) => isListOf(each, isText));
/** Whether its hands are sound, only the engine can tell. @param {any} kept */
const isPad = (kept) =>
  hasText(kept, "name", "preset") &&
  isTime(kept.when) &&
  [kept.teams, kept.scores].every((each) => isListOf(each, isText)) &&
  (kept.draft === undefined || isDraft(kept.draft)) &&
  typeof kept.pad === "string" &&
  hasText(parse(kept.pad), "rules") &&
  isListOf(parse(kept.pad).hands, isObject);

/** @param {string} noun @param {unknown} name */
const called = (noun, name) =>
  typeof name === "string" && name ? say(words.called, { item: noun, name: name.slice(0, 80) }) : noun;
const { items } = words;

/** How each kind is checked, whole or part by part, and what it is called when it fails.
 * @type {Record<string, {whole: (data: any) => boolean, name: (data: any) => string,
 *   part?: (value: any, key: string) => boolean, partName?: (value: any, key: string) => string}>} */
const KINDS = {
  game: {
    whole: isGame,
    name: (game) =>
      called(items.game, game?.title || game?.save?.name || game?.name || presetTitle(game?.preset)),
  },
  tally: { whole: isTally, name: () => items.tally },
  marks: { whole: isMarks, name: () => items.marks },
  daily: { whole: isObject, name: () => items.daily, part: isTry, partName: () => items.daily },
  ruleset: {
    whole: (data) => isRuleset(data) && Number.isFinite(data.when),
    name: (data) => called(items.ruleset, data?.name),
  },
  pad: { whole: isPad, name: (data) => called(items.pad, data?.name) },
  deals: { whole: isDeals, name: () => items.deals },
  table: { whole: isTable, name: (data) => called(items.table, data?.title) },
  seat: { whole: isSeat, name: (data) => called(items.seat, data?.title) },
  settings: {
    whole: isObject,
    name: () => items.settings,
    part: (value, key) => (key.startsWith("last") ? isText(value) : isPlain(value)),
    partName: (_, key) => called(items.setting, key),
  },
  rulesets: {
    whole: Array.isArray,
    name: () => items.rulesets,
    part: isRuleset,
    partName: (data) => called(items.ruleset, data?.name),
  },
  statistics: {
    whole: isObject,
    name: () => items.statistics,
    part: (tally) => isLabelled(tally) && isTableOf(tally.counts, isCount),
    partName: () => items.tally,
  },
};

/** @param {string} key such as "settings" or "game:3fa2" */
export const kindOf = (key) => key.split(":")[0];

/** @param {string} kind */
export const versionOf = (kind) => (kind === "game" ? 2 : 1);

/** @param {string} key @param {unknown} data */
export const itemText = (key, data) =>
  JSON.stringify({ format: `pinochle-${kindOf(key)}`, version: versionOf(kindOf(key)), data });

/** The names that are left in an item which has been cut or garbled. @param {string} text */
function namesLeft(text) {
  const field = (/** @type {string} */ key) =>
    parse(new RegExp(`"${key}": ?("(?:[^"\\\\]|\\\\.){0,200}")`).exec(text)?.[1] ?? "");
  return { title: field("title"), name: field("name"), preset: field("preset") };
}

/** What an item is called, readable or not. @param {string} kind @param {string} text */
export const nameOf = (kind, text) =>
  Object.hasOwn(KINDS, kind)
    ? KINDS[kind].name(parse(text)?.data ?? namesLeft(text))
    : called(items.unknown, kind);

/** Sorts an item into what is sound, and the names of what is not.
 * @param {string} key @param {string} text
 * @returns {{data?: any, trouble: "" | "damaged" | "newer", lost: string[]}} */
export function sift(key, text) {
  const [kind, item] = [kindOf(key), parse(text)];
  const unread = (/** @type {"damaged" | "newer"} */ trouble) => ({ trouble, lost: [nameOf(kind, text)] });
  if (!isObject(item) || item.format !== `pinochle-${kind}`) return unread("damaged");
  if (isNewer(item, versionOf(kind))) return unread("newer");
  if (!Object.hasOwn(KINDS, kind)) return unread("damaged");
  const upgraded = kind === "game" && item.version === 1 && isFirstGame(item.data);
  const data = upgraded ? upgradeGame(item.data) : item.data;
  const { whole, part, partName } = KINDS[kind];
  if (!(upgraded || item.version === versionOf(kind)) || !whole(data))
    return unread(isNewer(parse(data?.save?.record), recordVersion) ? "newer" : "damaged");
  if (!part || !partName) return { data, trouble: "", lost: [] };
  const entries = Object.entries(data);
  const sound = entries.filter(([name, value]) => part(value, name));
  const lost = entries.flatMap(([name, value]) => (part(value, name) ? [] : [partName(value, name)]));
  return {
    data: Array.isArray(data) ? sound.map(([, value]) => value) : Object.fromEntries(sound),
    trouble: lost.length ? "damaged" : "",
    lost,
  };
}

/** @param {any} content @param {number} version */
export const isNewer = (content, version) =>
  typeof content?.version === "number" && content.version > version;
