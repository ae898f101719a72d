// A player's picture: a computer's is the head of its court card, and a person's their initial.
import { html } from "lit-html";
import { courtArt } from "./cards.js";
import { icon } from "./icons.js";

const [ART_WIDTH, ART_HEIGHT, HEAD] = [164.8, 260.8, 84];
/** How far across its picture each head is. @type {Record<string, number>} */
const HEADS = {
  KS: 96,
  QS: 62,
  JS: 90,
  KH: 86,
  QH: 84,
  JH: 78,
  KC: 86,
  QC: 72,
  JC: 78,
  KD: 88,
  QD: 68,
  JD: 86,
};

/** @param {string} court or "" for a person @param {string} name or "" if they have none of their own */
export function portrait(court, name) {
  if (!court)
    return html`<span class="portrait" aria-hidden="true">${[...name][0]?.toUpperCase() ?? icon("person")}</span>`;
  return html`<span class="portrait" aria-hidden="true"><svg viewBox="${HEADS[court] - HEAD / 2} 0 ${HEAD} ${HEAD}">
    <image href=${courtArt(court)} width=${ART_WIDTH} height=${ART_HEIGHT} />
  </svg></span>`;
}
