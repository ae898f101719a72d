// Checks what is read from storage or a backup. docs/storage.md describes each kind of item.
import { recordVersion } from "../built.js";
import { FROM_A_LINK, settingValue } from "./settings.js";

export const VERSION = 1;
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

/** @param {any} game */
function isGame(game) {
  if (!hasText(game, "place", "title", "standing") || !isObject(game.save)) return false;
  const { record, ...details } = game.save;
  return (
    mayHaveText(game, "origin", "link", "from") &&
    typeof game.when === "number" &&
    Math.abs(game.when) < LATEST_DATE &&
    isTableOf(details, isPlain) &&
    typeof record === "string" &&
    isRecord(parse(record))
  );
}

/** @param {any} tally */
const isLabelled = (tally) => hasText(tally, "form") && mayHaveText(tally, "level", "style");
/** @param {any} tally */
const isTally = (tally) =>
  isLabelled(tally) &&
  isTableOf(tally.parts, (part) => isListOf(part, isCount) && part.length > 1) &&
  isListOf(tally.origins, isText) &&
  isCount(tally.erased);
/** @param {any} ruleset */
const isRuleset = (ruleset) => hasText(ruleset, "name", "rules");

/** @param {any} deals */
const isDeals = (deals) =>
  hasText(deals, "text", "name", "seed") &&
  FROM_A_LINK.every((key) => !(key in deals) || settingValue(key, deals[key]) !== undefined);

/** @param {string} noun @param {unknown} name */
const called = (noun, name) => (typeof name === "string" && name ? `${noun} “${name.slice(0, 80)}”` : noun);

/** How each kind is checked, whole or part by part, and what it is called when it fails.
 * @type {Record<string, {whole: (data: any) => boolean, name: (data: any) => string,
 *   part?: (value: any, key: string) => boolean, partName?: (value: any, key: string) => string}>} */
const KINDS = {
  game: { whole: isGame, name: (game) => called("the saved game", game?.title) },
  tally: { whole: isTally, name: () => "the statistics of one game" },
  ruleset: {
    whole: (data) => isRuleset(data) && Number.isFinite(data.when),
    name: (data) => called("the house rules", data?.name),
  },
  deals: { whole: isDeals, name: () => "the deals that you shared" },
  settings: {
    whole: isObject,
    name: () => "your settings",
    part: (value, key) => (key.startsWith("last") ? isText(value) : isPlain(value)),
    partName: (_, key) => called("the setting", key),
  },
  rulesets: {
    whole: Array.isArray,
    name: () => "the list of house rules",
    part: isRuleset,
    partName: (data) => called("the house rules", data?.name),
  },
  statistics: {
    whole: isObject,
    name: () => "the statistics",
    part: (tally) => isLabelled(tally) && isTableOf(tally.counts, isCount),
    partName: () => "the statistics of one game",
  },
};

/** @param {string} key such as "settings" or "game:3fa2" */
export const kindOf = (key) => key.split(":")[0];

/** The names that are left in an item which has been cut or garbled. @param {string} text */
function namesLeft(text) {
  const field = (/** @type {string} */ key) =>
    parse(new RegExp(`"${key}": ?("(?:[^"\\\\]|\\\\.){0,200}")`).exec(text)?.[1] ?? "");
  return { title: field("title"), name: field("name") };
}

/** What an item is called, readable or not. @param {string} kind @param {string} text */
export const nameOf = (kind, text) =>
  Object.hasOwn(KINDS, kind)
    ? KINDS[kind].name(parse(text)?.data ?? namesLeft(text))
    : called("the item", kind);

/** Sorts an item into what is sound, and the names of what is not.
 * @param {string} key @param {string} text
 * @returns {{data?: any, trouble: "" | "damaged" | "newer", lost: string[]}} */
export function sift(key, text) {
  const [kind, item] = [kindOf(key), parse(text)];
  const unread = (/** @type {"damaged" | "newer"} */ trouble) => ({ trouble, lost: [nameOf(kind, text)] });
  if (!isObject(item) || item.format !== `pinochle-${kind}`) return unread("damaged");
  if (isNewer(item, VERSION)) return unread("newer");
  if (item.version !== VERSION || !Object.hasOwn(KINDS, kind)) return unread("damaged");
  const { data } = item;
  const { whole, part, partName } = KINDS[kind];
  if (!whole(data)) return unread(isNewer(parse(data?.save?.record), recordVersion) ? "newer" : "damaged");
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
