// The people who will sit at the next game. Computers take the other seats.
import { observed } from "../browser/reactive.js";
import { isObject, parse } from "../storage/shapes.js";

/** @import { FormSeat, Person } from "../line/protocol.js" */
/** @import { Preferences } from "../storage/preferences.js" */

export class Company {
  /** Those that a link or the page seated, for this visit only. @type {Person[] | null} */
  offered = null;
  #preferences;

  /** @param {Preferences} preferences */
  constructor(preferences) {
    this.#preferences = preferences;
    observed(this);
  }

  /** @returns {Person[]} */
  get #remembered() {
    const people = parse(String(this.#preferences.stored.lastPeople));
    const sound = Array.isArray(people) ? people.filter(isObject) : [];
    return sound.map(({ seat, name }) => ({ seat: String(seat), name: String(name) }));
  }

  /** Anyone whose seat this game lacks takes a free one. With nobody chosen, one takes the first.
   * @param {FormSeat[]} seats @returns {Person[]} */
  at(seats) {
    const people = this.offered ?? this.#remembered;
    const standing = people.filter((person) => !seats.some(({ seat }) => seat === person.seat));
    const seated = seats.flatMap(({ seat }) => {
      const person = people.find((each) => each.seat === seat) ?? standing.shift();
      return person ? [{ seat, name: person.name }] : [];
    });
    return seated.length ? seated : [{ seat: seats[0].seat, name: "" }];
  }

  /** @param {Person[]} people */
  choose(people) {
    this.offered = null;
    this.#preferences.remember({ lastPeople: JSON.stringify(people) });
  }

  /** @param {string[] | null} seats */
  offer(seats) {
    const nameAt = (/** @type {string} */ seat) => this.#remembered.find((each) => each.seat === seat)?.name;
    this.offered = seats?.map((seat) => ({ seat, name: nameAt(seat) ?? "" })) ?? null;
  }
}
