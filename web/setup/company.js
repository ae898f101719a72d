// The people who will sit at the next game. Computers take the other seats.
import { observed } from "../browser/reactive.js";
import { isObject, parse } from "../storage/shapes.js";

/** @import { FormSeat, Person } from "../line/protocol.js" */
/** @import { Preferences } from "../storage/preferences.js" */
/** One who is `away` has left their seat to the computer. @typedef {Person & {away: boolean}} Remembered */

export class Company {
  /** Those that a link or the page seated, for this visit only. @type {Person[] | null} */
  offered = null;
  #preferences;

  /** @param {Preferences} preferences */
  constructor(preferences) {
    this.#preferences = preferences;
    observed(this);
  }

  /** @returns {Remembered[]} */
  get #remembered() {
    const people = parse(String(this.#preferences.stored.lastPeople));
    const sound = Array.isArray(people) ? people.filter(isObject) : [];
    return sound.map(({ seat, name, away }) => ({
      seat: String(seat),
      name: String(name),
      away: Boolean(away),
    }));
  }

  /** Anyone whose own seat this game lacks takes a free one. With nobody chosen, one takes the first.
   * @param {FormSeat[]} seats @returns {(Person & {own: string})[]} */
  #seated(seats) {
    const people = this.offered ?? this.#remembered.filter(({ away }) => !away);
    const standing = people.filter((person) => !seats.some(({ seat }) => seat === person.seat));
    const seated = seats.flatMap(({ seat }) => {
      const person = people.find((each) => each.seat === seat) ?? standing.shift();
      return person ? [{ seat, name: person.name, own: person.seat }] : [];
    });
    return seated.length ? seated : [{ seat: seats[0].seat, name: "", own: seats[0].seat }];
  }

  /** @param {FormSeat[]} seats @returns {Person[]} */
  at(seats) {
    return this.#seated(seats).map(({ seat, name }) => ({ seat, name }));
  }

  /** Of whoever plays alone. Of several, any might. @param {FormSeat[]} seats */
  ownName(seats) {
    const [first, second] = this.at(seats);
    return second ? "" : first.name;
  }

  /** Everyone keeps their own seat, so that partners are partners again in a game that has them.
   * @param {FormSeat[]} seats @param {string} at @param {string} typed */
  rename(seats, at, typed) {
    this.#choose(
      this.#seated(seats).map(({ seat, name, own }) => ({ seat: own, name: seat === at ? typed : name })),
    );
  }

  /** @param {FormSeat[]} seats @param {string} seat @param {boolean} byPerson or else by the computer */
  occupy(seats, seat, byPerson) {
    const others = this.at(seats).filter((person) => person.seat !== seat);
    const last = this.#nameAt(seat);
    const name = others.some((person) => person.name === last) ? "" : last;
    this.#choose(byPerson ? [...others, { seat, name }] : others);
  }

  /** @param {string[] | null} seats */
  offer(seats) {
    this.offered = seats?.map((seat) => ({ seat, name: this.#nameAt(seat) })) ?? null;
  }

  /** Of whoever sat there last. @param {string} seat */
  #nameAt(seat) {
    return this.#remembered.find((each) => each.seat === seat)?.name ?? "";
  }

  /** @param {Person[]} people */
  #choose(people) {
    const left = this.#remembered.filter(({ seat }) => !people.some((person) => person.seat === seat));
    this.offered = null;
    this.#preferences.remember({
      lastPeople: JSON.stringify([...people, ...left.map((person) => ({ ...person, away: true }))]),
    });
  }
}
