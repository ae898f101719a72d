// Share: a link to these rules, its QR code, and the lines that embed them in a page.
import { html, nothing, svg } from "lit-html";
import { encode } from "uqr";
import { siteUrl } from "../assets.js";
import { isAllowed } from "../browser/device.js";
import { randomId, saveFile } from "../browser/files.js";
import { button, copyable, toggle, waiting } from "../parts/widgets.js";
import { SETTINGS } from "../storage/settings.js";

/** @import { App } from "../app.js" */

const QR_HOLDS = 2900; // bytes

/** @param {string} link */
function qrCode(link) {
  if (link.length > QR_HOLDS) return nothing;
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code of the link">
    ${svg`<path d=${squares.join("")} />`}
  </svg>`;
}

/** @param {string} rules @param {string} name @param {string} level */
function snippet(rules, name, level) {
  const quoted = (/** @type {string} */ text) =>
    text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<script type="module" src="${siteUrl}pinochle/pinochle-table.js"></script>
<pinochle-table rules="${rules.replaceAll("&", "&amp;")}"${name ? ` name="${quoted(name)}"` : ""}${level ? ` level="${level}"` : ""}>Pinochle is loading. If this stays, reload the page.</pinochle-table>`;
}

/** The single file has no address to send, so it sends itself, with the link inside.
 * @param {string} link @param {string} name */
function saveCopy(link, name) {
  const page = new DOMParser().parseFromString(document.documentElement.outerHTML, "text/html");
  page.querySelector("pinochle-table")?.setAttribute("data-link", link);
  page.querySelector("pinochle-table")?.removeAttribute("data-phase");
  saveFile(`pinochle ${name}`.trim(), `<!doctype html>\n${page.documentElement.outerHTML}`, "html");
}

/** @param {App} app @param {string} title @param {string} url */
const send = (app, title, url) =>
  navigator.share({ title, url }).catch((/** @type {Error} */ { name }) => {
    if (name !== "AbortError") app.complain("This browser would not send it. Copy the link instead.");
  });

/** @param {string} url */
const canSend = (url) =>
  "share" in navigator && isAllowed("web-share") && navigator.canShare?.({ url }) !== false;

/** Shares the game on the table, or from the menu the rules that are chosen.
 * @param {App} app @returns {import("./screen.js").Dialog} */
export function shareDialog(app) {
  const state = app.inMenu ? null : app.flow?.state;
  const chosen = () => (state ? { text: state.rules, name: state.save.name } : app.rulebook);
  let withDeals = !state && Boolean(app.rulebook.seed);
  let fragment = "";

  /** The usual level is left out, so that friends keep their own, unless they are to compare scores. */
  function level() {
    const chosen = app.settings.level;
    return chosen !== "custom" && (withDeals || chosen !== SETTINGS.level.usual) ? String(chosen) : "";
  }

  async function prepare() {
    await app.rulebook.settled;
    // From the menu, the sharer's own next game gets the same deals.
    if (!state && withDeals !== Boolean(app.rulebook.seed))
      app.rulebook.shareDeals(withDeals ? randomId(16) : "");
    const seed = !withDeals ? "" : state ? JSON.parse(state.save.record).seed : app.rulebook.seed;
    const { text, name } = chosen();
    fragment = (await app.guard(app.ask("link", { text, name, seed, level: level() }))) ?? "";
    app.draw();
  }

  function body() {
    if (!fragment) return waiting(app);
    const { text, name } = chosen();
    const address = siteUrl || (location.protocol.startsWith("http") ? location.href.split("#")[0] : "");
    const url = `${address}#${fragment}`;
    const change = () => {
      withDeals = !withDeals;
      prepare();
    };
    const deals =
      state?.save.competitive && !state.finish
        ? nothing
        : toggle("deals", "With these deals", withDeals, change);
    if (!address) {
      return html`<p>This copy is a file, and has no address to link to. Send a copy that opens on these rules.</p>
        ${deals}
        <div class="stack">${button("Save a copy to send", () => saveCopy(fragment, name), { kind: "primary" })}</div>
        <p>A friend who has the game can paste this under Saved games instead.</p>
        ${copyable(app, "Rules", fragment, "Copy the rules")}`;
    }
    return html`<p>Whoever opens this link plays by exactly these rules${level() ? `, at level ${level()}` : ""}.</p>
      ${deals}
      ${canSend(url) ? html`<div class="stack">${button("Send the link", () => send(app, name || "Pinochle", url), { kind: "primary" })}</div>` : nothing}
      ${copyable(app, "Link", url, "Copy the link")} ${qrCode(url)}
      ${
        siteUrl
          ? html`<details>
              <summary>Put this game on your own site</summary>
              ${copyable(app, "Lines for your page", snippet(text, name, level()), "Copy the lines")}
            </details>`
          : nothing
      }`;
  }

  return { title: "Share", prepare, body };
}
