// Fills in the phrases of english.js.
import { courts, names, presets } from "../built.js";
import { cards, common, family, games, language, menu, players, review } from "./english.js";

const SLOT = /\{(\w)(\w*)(?::([^{}|]*)\|([^{}|]*))?\}/g;
const MOST_NAMED = 3;

/** A fact is never read again, so what a person typed stays as it is. `{Name}` gives it a capital.
 * @param {string} phrase @param {Record<string, unknown>} facts */
export const say = (phrase, facts) =>
  phrase.replace(SLOT, (_, first, rest, one, many) => {
    const fact = String(facts[first.toLowerCase() + rest]);
    if (one !== undefined) return fact === "1" ? one : many;
    return first === first.toLowerCase() ? fact : fact.charAt(0).toUpperCase() + fact.slice(1);
  });

/** @param {string[]} words */
export const listed = (words, joined = common.and) =>
  words.length > 1
    ? say(joined, { most: words.slice(0, -1).join(", "), last: words.at(-1) })
    : (words[0] ?? "");

/** A few names, and a count of the rest. @param {string[]} all */
export function aFewOf(all) {
  const count = all.length - MOST_NAMED;
  return listed(count > 0 ? [...all.slice(0, MOST_NAMED), say(common.more, { count })] : all);
}

/** @param {string} card */
export const cardName = ([rank, suit]) =>
  say(cards.card, { rank: names.ranks[rank], suit: names.suits[suit] });

/** @param {{seat: string, name?: string}} person */
export const called = ({ seat, name }) => name || (names.seats[seat] ?? seat);

/** As the engine will call it at the table.
 * @param {string} seat @param {{name: string}[]} people @param {unknown} naming the setting */
export function computerAt(seat, people, naming) {
  const isFree = (/** @type {string} */ court) =>
    people.every(({ name }) => name.toLowerCase() !== court.toLowerCase());
  return { seat, name: naming === "courts" ? courts[seat]?.find(isFree) : "" };
}

/** Who plays with or against whom. Nothing, for one person with no name.
 * @param {{seat: string, name: string}[]} people @param {{seat: string, partners: readonly string[]}[]} seats */
export function whoPlays(people, seats) {
  if (people.length === 1) return people[0].name;
  const teamOf = (/** @type {(typeof people)[0]} */ person) => {
    const partners = seats.find(({ seat }) => seat === person.seat)?.partners ?? [];
    return people.filter((each) => each === person || partners.includes(each.seat));
  };
  const teams = people.filter((person) => teamOf(person)[0] === person).map(teamOf);
  const each = teams.map((team) => listed(team.map(called)));
  if (each.length === 1) return say(players.together, { people: each[0] });
  return listed(each, each.length === 2 ? players.against : common.and);
}

/** @param {string} preset */
export const presetTitle = (preset) => presets.find(({ name }) => name === preset)?.title ?? "";

/** @param {{name: string, kind: "game" | keyof typeof games.kinds, daily?: {day: string} | null}} game
 * @param {string} preset @param {string} [day] of a daily deal, which may be resumed on a later one */
export function gameTitle({ name, kind, daily }, preset, day = daily?.day) {
  if (kind === "game") return name || presetTitle(preset);
  if (!day) return games.kinds[kind];
  const date = new Date(`${day}T12:00`).toLocaleDateString(language, { month: "short", day: "numeric" });
  return say(games.ofADay, { date });
}

/** @param {string} name @param {{title: string, differences: unknown[]}} rules */
export const rulesTitle = (name, { title: preset, differences }) =>
  name || (differences.length ? say(menu.houseRules, { preset }) : preset);

/** @param {{host: string} | {table: {places: {seat: string, name: string, device: string}[]}}} kept */
export function tableTitle(kept) {
  if ("host" in kept) return kept.host ? say(family.tableOf, kept) : family.theirTable;
  const guests = kept.table.places.filter(({ device }) => device).map(called);
  return guests.length ? say(family.yourTableWith, { guests: listed(guests) }) : family.yourTable;
}

/** Such as "We 120, They 80".
 * @param {{seats: string[], score: string}[]} scores @param {{seat: string, name: string}[]} people
 * @param {unknown} naming the setting for computers' names */
export function standing(scores, people, naming) {
  const personAt = (/** @type {string} */ seat) => people.find((person) => person.seat === seat);
  const team = (/** @type {string[]} */ seats) => {
    const ours = seats.some(personAt);
    if (people.length === 1 && seats.length > 1) return ours ? games.we : games.they;
    if (people.length === 1 && ours) return games.you;
    const persons = people.filter(({ seat }) => seats.includes(seat));
    const computers = seats.filter((seat) => !personAt(seat)).map((seat) => computerAt(seat, people, naming));
    return listed([...persons, ...computers].map(called), games.partners);
  };
  return scores.map(({ seats, score }) => `${team(seats)} ${score}`).join(", ");
}

/** @param {{teams: string[], scores: string[]}} pad */
export const padStanding = ({ teams, scores }) => teams.map((team, at) => `${team} ${scores[at]}`).join(", ");

/** A daily deal is the only hand of its game, and goes by its place in the day.
 * @param {number} number on the score pad @param {{number: number} | null} daily */
export const handTitle = (number, daily) => say(daily ? review.ofDaily : review.title, daily ?? { number });
