// Cards and suits, drawn. Phones turn the suit characters into emoji, so these are shapes.
import { html, svg } from "lit-html";
import { assetUrl } from "../assets.js";
import { names } from "../built.js";
import { cards as words } from "../words/english.js";
import { cardName, say } from "../words/say.js";

/** @type {Record<string, string>} each in a box 100 by 100 */
const SHAPES = {
  S: "M50 2C40 22 6 40 6 62c0 21 27 27 40 10-1 12-5 20-13 26h34c-8-6-12-14-13-26 13 17 40 11 40-10C94 40 60 22 50 2z",
  H: "M50 97C40 76 4 56 4 30 4 1 42-4 50 26 58-4 96 1 96 30 96 56 60 76 50 97z",
  C: "M44 48A23 23 0 1 1 56 48 22.5 22.5 0 1 1 54 66c1 16 5 25 13 32H33c8-7 12-16 13-32A22.5 22.5 0 1 1 44 48z",
  D: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
};
const COLUMNS = [31, 57, 83, 109].flatMap((y) => [
  [39, y],
  [63, y],
]);
/** @type {Record<string, number[][]>} */
const PIPS = { 9: [...COLUMNS, [51, 70]], T: [...COLUMNS, [51, 44], [51, 96]] };

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size) {
  const place = `translate(${x} ${y}) rotate(${y > 70 ? 180 : 0}) scale(${size / 100}) translate(-50 -50)`;
  return svg`<path d=${SHAPES[suit]} transform=${place}/>`;
}

/** @param {string} card */
function index([rank, suit]) {
  const figure =
    rank === "T"
      ? svg`<text x="16.5" y="30" textLength="28" lengthAdjust="spacingAndGlyphs">10</text>`
      : svg`<text x="16.5" y="30">${rank}</text>`;
  return svg`${figure}${pip(suit, 16.5, 49, 24)}`;
}

/** @param {string} card */
function middle(card) {
  const [rank, suit] = card;
  if (rank === "A") return pip(suit, 50, 70, suit === "S" ? 54 : 44);
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => pip(suit, x - 1, y, 17));
  return svg`<image href=${assetUrl(`courts/${card}.svg`)} x="16" y="13" width="68" height="114" preserveAspectRatio="none"/>
    <path class="notch" d="M8 8H31V64H8zM92 132H69V76H92z"/>
    <path class="frame" d="M31 13H84V76H69V127H16V64H31z"/>`;
}

/** A card's face, or its back for "". It is a picture only: whatever holds it gives it a name.
 * @param {string} card */
export function face(card) {
  if (!card) return html`<span class="card back"></span>`;
  return html`<svg class="card suit-${card[1]}" viewBox="0 0 100 140" aria-hidden="true">
    ${middle(card)}${index(card)}<g transform="rotate(180 50 70)">${index(card)}</g>
  </svg>`;
}

/** Cards in an overlapping row, which closes up to fit. @param {readonly string[]} cards */
export function fan(cards) {
  const name = cards.every(Boolean)
    ? cards.map(cardName).join(", ")
    : say(words.faceDown, { count: cards.length });
  return html`<span class="fan" role="img" aria-label=${name}>
    ${cards.map((card) => html`<span>${face(card)}</span>`)}
  </span>`;
}

/** @param {string} suit @param {boolean} [named] whether no word beside it says which it is */
export function suitMark(suit, named = false) {
  const shape = html`<svg class="suit suit-${suit}" viewBox="-22 -22 144 144" aria-hidden="true"><path d=${SHAPES[suit]} /></svg>`;
  return named ? html`${shape}<span class="unseen">${names.suits[suit]}</span>` : shape;
}
