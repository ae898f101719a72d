// The marks of the hands in one person's own games, for Progress. As with statistics, a hand's first mark stands.
import { outline } from "./identity.js";
import { isOver } from "./saves.js";

/** @import { Appraised, Mark } from "../line/protocol.js" */
/** @import { Saved } from "./shapes.js" */
/** @import { Store } from "./store.js" */
/** `hands` are by deal, and null where there is nothing to mark. Deals up to `erased` are not marked again.
 * @typedef {{form: string, rules: string, when: number, erased: number, hands: Record<string, Mark | null>}} GameMarks */

/** @param {Saved} game */
const keyOf = ({ save }) => `marks:${outline(save).identity}`;

/** @param {Saved} game */
const dealsPlayed = (game) => outline(game.save).deals - Number(!isOver(game));

/** @param {Saved} game */
const counts = ({ save }) => save.people.length === 1 && !save.practice && save.kind !== "daily";

export class Marks {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @returns {[key: string, GameMarks][]} */
  get all() {
    return this.#store.all("marks");
  }

  /** The game that has these marks, unless it has been deleted. @param {string} key @returns {Saved | undefined} */
  gameOf(key) {
    const games = this.#store.all("game").map(([, game]) => game);
    return games.filter((game) => keyOf(game) === key).sort((a, b) => b.when - a.when)[0];
  }

  /** Of the latest hands played, those that have no mark yet, the latest first. @param {number} latest */
  unmarked(latest) {
    const games = this.#store.all("game").map(([, game]) => /** @type {Saved} */ (game));
    const open = games.filter((game) => counts(game) && (isOver(game) || !game.save.competitive));
    const hands = open
      .sort((a, b) => b.when - a.when)
      .slice(0, latest)
      .flatMap((game) =>
        Array.from({ length: dealsPlayed(game) }, (_, at) => ({ game, deal: dealsPlayed(game) - at })),
      );
    return hands.slice(0, latest).filter(({ game, deal }) => {
      const kept = this.#store.read(keyOf(game));
      return !kept || (deal > kept.erased && !(deal in kept.hands));
    });
  }

  /** @param {Saved} game @param {number} deal @param {Appraised} found */
  keep(game, deal, { form, rules, mark }) {
    this.add(keyOf(game), { form, rules, when: game.when, erased: 0, hands: { [deal]: mark } });
  }

  /** @param {string} key @param {GameMarks} more */
  add(key, more) {
    /** @type {GameMarks} */
    const kept = this.#store.read(key) ?? { ...more, hands: {} };
    const all = { ...more.hands, ...kept.hands };
    const hands = Object.fromEntries(Object.entries(all).filter(([deal]) => Number(deal) > kept.erased));
    const { form, rules } = more.form ? more : kept;
    this.#store.write(key, { ...kept, form, rules, hands });
  }

  /** Each game remembers how far it had come, so that nothing is marked again. */
  erase() {
    const store = this.#store;
    for (const key of store.keys("marks")) store.remove(key);
    for (const [, game] of store.all("game")) {
      const erased = Math.max(dealsPlayed(game), store.read(keyOf(game))?.erased ?? 0);
      if (counts(game))
        store.write(keyOf(game), { form: "", rules: "", when: Date.now(), erased, hands: {} });
    }
  }
}
