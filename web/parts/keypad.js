// A large keypad for a number. The keyboard's digits work it too.
import { html, nothing } from "lit-html";
import { common } from "../words/english.js";
import { icon } from "./icons.js";
import { button } from "./widgets.js";

const MOST_DIGITS = 5;

/** @param {string} key as the keyboard names it */
export const isKey = (key, hasPoint = false) =>
  /^\d$/.test(key) || key === "Backspace" || (hasPoint && key === ".");

/** There is one place after a point. @param {string} typed @param {string} key */
export function afterKey(typed, key) {
  if (key === "Backspace") return typed.slice(0, -1);
  const longer = `0${typed}${key}`.replace(/^0+(?=\d)/, "");
  return /^\d+(\.\d?)?$/.test(longer) && longer.length <= MOST_DIGITS ? longer : typed;
}

/** @param {(key: string) => unknown} press @param {(event: KeyboardEvent) => unknown} [onKey] */
export function keys(press, hasPoint = false, onKey) {
  const key = (/** @type {string} */ key) => button(key, () => press(key), { repeats: true });
  return html`<div class="keypad ${hasPoint ? "pointed" : ""}" role="group" aria-label=${common.keypad} @keydown=${onKey}>
    ${[..."1234567890"].map(key)} ${hasPoint ? button(".", () => press("."), { name: common.point }) : nothing}
    ${button(icon("erase"), () => press("Backspace"), { name: common.erase, kind: "erase", repeats: true })}
  </div>`;
}

/** @param {string} typed @param {(typed: string) => void} change */
export function keypad(typed, change) {
  const press = (/** @type {string} */ key) => change(afterKey(typed, key));
  return keys(press, false, ({ key }) => isKey(key) && press(key));
}
