// Cards and suits, drawn. Phones turn the suit characters into emoji, so these are shapes.
import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { assetUrl } from "../assets.js";
import { nextTask } from "../browser/frames.js";
import { names } from "../built.js";
import { cards as words } from "../words/english.js";
import { cardName, say } from "../words/say.js";

/** @type {Record<string, string>} each in a box 100 by 100. Only points have commas, and none is relative. */
const SHAPES = {
  S: "M50,2C40,22 6,40 6,62 6,83 33,89 46,72 45,84 41,92 33,98L67,98C59,92 55,84 54,72 67,89 94,83 94,62 94,40 60,22 50,2z",
  H: "M50,97C40,76 4,56 4,30 4,1 42,-4 50,26 58,-4 96,1 96,30 96,56 60,76 50,97z",
  C: "M44,48A23 23 0 1 1 56,48A22.5 22.5 0 1 1 54,66C55,82 59,91 67,98L33,98C41,91 45,82 46,66A22.5 22.5 0 1 1 44,48z",
  D: "M50,0Q67,28 90,50 67,72 50,100 33,72 10,50 33,28 50,0z",
};
const FACES_A_FRAME = 3;
const COLUMNS = [28, 56, 84, 112].flatMap((y) => [
  [40, y],
  [60, y],
]);
/** On a card 100 by 140. @type {Record<string, number[][]>} */
const PIPS = { 9: [...COLUMNS, [50, 70]], T: [...COLUMNS, [50, 42], [50, 98]] };

/** A suit's shape, moved point by point: a transform on each pip would make a hand slow to paint.
 * @param {string} suit @param {number} x @param {number} y @param {number} size negative for upside down */
function pip(suit, x, y, size) {
  const scaled = (/** @type {number} */ length) => (length * size) / 100;
  return SHAPES[suit]
    .replace(/([-\d]+),([-\d]+)/g, (_, across, down) => `${x + scaled(across - 50)},${y + scaled(down - 50)}`)
    .replace(/A(\S+) \S+/g, (_, radius) => `A${Math.abs(scaled(radius))} ${Math.abs(scaled(radius))}`);
}

/** @param {string} card @param {string} [corner] */
const index = ([rank, suit], corner = "") =>
  html`<span class="index ${corner}"><b class="rank-${rank}">${names.indices[rank]}</b><svg viewBox="0 0 100 100"><path d=${SHAPES[suit]} /></svg></span>`;

/** @param {string} card */
export const courtArt = (card) => assetUrl(`courts/${card}.webp`);

/** A card with a large index has room for only one more pip. @param {string} card */
function picture(card) {
  const [rank, suit] = card;
  if (rank !== "A" && !(rank in PIPS))
    return html`<img class="court" src=${courtArt(card)} alt="" draggable="false" />`;
  const pips =
    PIPS[rank]?.map(([x, y]) => pip(suit, x, y, y > 70 ? -17 : 17)).join("") ??
    pip(suit, 50, 70, suit === "S" ? 46 : 40);
  return html`<svg class="pips" viewBox="0 0 100 140">
    <path class="every-pip" d=${pips} /><path class="one-pip" d=${pip(suit, 70, 108, 48)} />
  </svg>`;
}

/** Each is drawn once and then copied, which is several times quicker. @type {Map<string, Element>} */
const originals = new Map();

/** @param {string} card */
function original(card) {
  const known = originals.get(card);
  if (known) return known;
  const holder = document.createElement("div");
  const drawn = card
    ? html`<span class="card suit-${card[1]}" aria-hidden="true">${picture(card)}${index(card)}${index(card, "foot")}</span>`
    : html`<span class="card back"></span>`;
  render(drawn, holder);
  originals.set(card, holder.children[0]);
  return holder.children[0];
}

/** A card's face, or its back for "". It is a picture only: whatever holds it gives it a name.
 * @param {string} card */
export const face = (card) => guard([card], () => original(card).cloneNode(true));

/** Blank cards, each with what it will show. @type {[Element, string][]} */
const blanks = [];

async function fillBlanks() {
  while (blanks.length) {
    await nextTask();
    const filled = blanks.slice(0, FACES_A_FRAME);
    for (const [blank, card] of filled)
      for (const part of original(card).children) blank.appendChild(part.cloneNode(true));
    await nextTask();
    filled[0][0].getBoundingClientRect(); // to lay them out now, and leave the frame only the painting
    await new Promise(requestAnimationFrame);
    blanks.splice(0, filled.length);
  }
}

/** For many cards that fly or fade in together: their faces are drawn over the next few frames.
 * @param {string} card */
export const faceSoon = (card) =>
  guard([card], () => {
    const blank = /** @type {Element} */ (original(card).cloneNode());
    if (blanks.push([blank, card]) === 1) fillBlanks();
    return blank;
  });

/** Cards in an overlapping row. It closes up to fit, and takes another row before it would hide an index.
 * @param {readonly string[]} cards @param {typeof face} [draw] */
export function fan(cards, draw = face) {
  if (!cards.length) return nothing;
  const isUp = cards.every(Boolean);
  const name = isUp ? cards.map(cardName).join(", ") : say(words.faceDown, { count: cards.length });
  return html`<span class="fan ${isUp ? "" : "face-down"}" role="img" aria-label=${name} .style=${`--count: ${cards.length}`}>
    ${cards.map((card) => draw(card))}
  </span>`;
}

/** @param {string} suit @param {boolean} [named] whether no word beside it says which it is */
export function suitMark(suit, named = false) {
  const shape = html`<svg class="suit suit-${suit}" viewBox="-18 -18 136 136" aria-hidden="true"><path d=${SHAPES[suit]} /></svg>`;
  return named ? html`${shape}<span class="unseen">${names.suits[suit]}</span>` : shape;
}

/** The queen of spades and the jack of diamonds. */
export const emblem = () => html`<div class="emblem" aria-hidden="true">${face("QS")}${face("JD")}</div>`;
