// Ways to give someone a link, and to take one.
import { html, nothing, svg } from "lit-html";
import { encode } from "uqr";
import { siteUrl } from "../assets.js";
import { isAllowed } from "../browser/device.js";
import { common, saved, share as words } from "../words/english.js";
import { button, copyable } from "./widgets.js";

const QR_HOLDS = 2900; // bytes

/** @param {string} link */
export function qrCode(link) {
  if (link.length > QR_HOLDS) return nothing;
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${words.qr}>
    ${svg`<path d=${squares.join("")} />`}
  </svg>`;
}

/** What a link starts with. A copy that is a file has none. */
export const siteAddress = () =>
  siteUrl || (location.protocol.startsWith("http") ? location.href.split("#")[0] : "");

/** @param {string} url */
export const canSend = (url) =>
  "share" in navigator && isAllowed("web-share") && navigator.canShare?.({ url }) !== false;

/** @param {{complain: (text: string) => void}} teller @param {string} title @param {string} url */
export function sendButton(teller, title, url, isStale = false) {
  const send = () =>
    navigator.share({ title, url }).catch((/** @type {Error} */ { name }) => {
      if (name !== "AbortError") teller.complain(words.notSent);
    });
  return button(words.send, send, { kind: "primary", disabled: isStale });
}

/** A link to this site, to send or to copy.
 * @param {Record<"report" | "complain", (text: string) => void>} teller @param {string} fragment
 * @param {boolean} [isStale] while a newer one is being written, this one must not go out */
export function linkToSend(teller, fragment, isStale) {
  const url = `${siteAddress()}#${fragment}`;
  return html`${siteAddress() ? nothing : html`<p>${words.pasteInstead}</p>`}
    ${siteAddress() && canSend(url) ? html`<div class="stack">${sendButton(teller, common.pinochle, url, isStale)}</div>` : nothing}
    ${copyable(teller, words.link, url, words.copyLink, isStale)}`;
}

/** One field of a link, whatever a message has done to it: a long one may have been wrapped.
 * @param {string} link @param {string} key */
export const linkField = (link, key) =>
  new RegExp(`(?:^|[#&;])${key}(?:=|%3D)([\\w-]*)`, "i").exec(link.replace(/\s/g, ""))?.[1];

/** @param {(link: string) => unknown} onLink */
export function pasteField(onLink) {
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    onLink(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("link")));
  };
  return html`<form class="field" @submit=${submit}>
    <label for="link">${saved.pasteLink}</label>
    <input id="link" name="link" type="text" autocomplete="off" autocapitalize="off" />
    <button class="button">${saved.openLink}</button>
  </form>`;
}
