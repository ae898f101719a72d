// A large keypad for a number. The keyboard's digits work it too.
import { html } from "lit-html";
import { common } from "../words/english.js";
import { icon } from "./icons.js";
import { button } from "./widgets.js";

const MOST_DIGITS = 5;

/** @param {string} typed @param {(typed: string) => void} change */
export function keypad(typed, change) {
  const add = (/** @type {string} */ digit) =>
    change((typed + digit).replace(/^0+(?=.)/, "").slice(0, MOST_DIGITS));
  const erase = () => change(typed.slice(0, -1));
  const onKey = (/** @type {KeyboardEvent} */ { key }) =>
    /^\d$/.test(key) ? add(key) : key === "Backspace" && erase();
  return html`<div class="keypad" role="group" aria-label=${common.keypad} @keydown=${onKey}>
    ${[..."1234567890"].map((digit) => button(digit, () => add(digit), { repeats: true }))}
    ${button(icon("erase"), erase, { name: common.erase, kind: "erase", repeats: true })}
  </div>`;
}
