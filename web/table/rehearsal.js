// The first drawing of anything is several times slower than the next. So while Home is showing, the deck
// and a few moments of a hand are drawn out of sight, a little at a time.
import { html, render } from "lit-html";
import { atOnce } from "../browser/pieces.js";
import { names, rehearsal } from "../built.js";
import { face } from "../parts/cards.js";
import { Announcer } from "../shell/announcer.js";
import { completeSettings } from "../storage/settings.js";
import { Play } from "./play.js";
import { table } from "./views/table.js";

const pause = () => new Promise((done) => setTimeout(done, 10));
let hasBegun = false;

/** It is closed, so that nothing which looks for the real table finds this one. @param {ShadowRoot} table */
function backstage(table) {
  const host = document.createElement("div");
  host.inert = true;
  host.style.cssText = "position: absolute; inset: 0; height: 100%; opacity: 0";
  const root = host.attachShadow({ mode: "closed" });
  root.adoptedStyleSheets = table.adoptedStyleSheets;
  table.prepend(host);
  return root;
}

/** @param {ShadowRoot} shown @param {import("./layout.js").Size} size @param {() => boolean} isIdle */
export async function rehearse(shown, size, isIdle) {
  if (hasBegun) return;
  hasBegun = true;
  const root = backstage(shown);
  const line = { ask: () => new Promise(() => {}), isReady: () => true };
  const parts = { line, root, announcer: new Announcer(), preferences: { values: completeSettings({}) } };
  const never = /** @type {any} */ ({}); // nothing here can be tapped
  const around = { open: never, exits: never, size, members: [], isCutOff: false, piece: atOnce };
  const ranks = Object.keys(names.ranks);
  const drawings = [
    ...Object.keys(names.suits).map((suit) => () => ranks.map((rank) => face(rank + suit))),
    ...rehearsal.map((state) => () => table(new Play(state, parts), around)),
  ];
  for (const drawing of drawings) {
    await pause();
    if (!isIdle()) break;
    render(html`<div class="screen"><div class="stage">${drawing()}</div></div>`, root);
    await pause();
    root.host.getBoundingClientRect();
  }
  root.host.remove();
}
