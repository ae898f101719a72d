// The first drawing of anything is several times slower than the next. So while Home is showing, the deck
// and a few moments of a hand are drawn out of sight, a little at a time.
import { render } from "lit-html";
import { names, rehearsal } from "../built.js";
import { face } from "../parts/cards.js";
import { Announcer } from "../shell/announcer.js";
import { completeSettings } from "../storage/settings.js";
import { Play } from "./play.js";
import { table } from "./views/table.js";

const pause = () => new Promise((done) => setTimeout(done, 10));
let hasBegun = false;

/** @param {import("./layout.js").Size} size @param {() => boolean} isIdle */
export async function rehearse(size, isIdle) {
  if (hasBegun) return;
  hasBegun = true;
  const root = document.createElement("div");
  const line = { ask: () => new Promise(() => {}), isReady: () => true };
  const parts = { line, root, announcer: new Announcer(), preferences: { values: completeSettings({}) } };
  const never = /** @type {any} */ ({}); // nothing here can be tapped
  const around = { open: never, exits: never, size, members: [], isCutOff: false };
  const deck = Object.keys(names.ranks).flatMap((rank) =>
    Object.keys(names.suits).map((suit) => rank + suit),
  );
  const drawings = [
    ...deck.map((card) => () => face(card)),
    ...rehearsal.map((state) => () => table(Object.assign(new Play(state, parts), { toCome: [] }), around)),
  ];
  for (const drawing of drawings) {
    await pause();
    if (!isIdle()) return;
    render(drawing(), root);
  }
}
