// Share: a link to these rules, its QR code, and the lines that embed them in a page.
import { html, nothing, svg } from "lit-html";
import { encode } from "uqr";
import { siteUrl } from "../assets.js";
import { randomId } from "../files.js";
import { button, copyable, toggle, waiting } from "./parts.js";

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

/** @param {string} rules @param {string} name */
function snippet(rules, name) {
  const quoted = (/** @type {string} */ text) =>
    text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<script type="module" src="${siteUrl}pinochle/pinochle-table.js"></script>
<pinochle-table rules="${rules.replaceAll("&", "&amp;")}"${name ? ` name="${quoted(name)}"` : ""}></pinochle-table>`;
}

/** Shares the game on the table, or from the menu the rules that are chosen.
 * @param {App} app @returns {import("./screen.js").Dialog} */
export function shareDialog(app) {
  const state = app.inMenu ? null : app.flow?.state;
  const chosen = () => (state ? { text: state.rules, name: state.save.name } : app.rulebook);
  let withDeals = !state && Boolean(app.rulebook.seed);
  let fragment = "";

  async function prepare() {
    await app.rulebook.settled;
    // From the menu, the sharer's own next game gets the same deals.
    if (!state) app.rulebook.seed = withDeals ? app.rulebook.seed || randomId(16) : "";
    const seed = !withDeals ? "" : state ? JSON.parse(state.save.record).seed : app.rulebook.seed;
    const { text, name } = chosen();
    fragment = (await app.guard(app.ask("link", { text, name, seed }))) ?? "";
    app.draw();
  }

  function body() {
    if (!fragment) return waiting(app);
    const { text, name } = chosen();
    const url = siteUrl ? `${siteUrl}#${fragment}` : `pinochle.html#${fragment}`;
    const change = () => {
      withDeals = !withDeals;
      prepare();
    };
    const send = () => navigator.share({ title: name || "Pinochle", url }).catch(() => {}); // cancelled
    return html`<p>Whoever opens this link plays by exactly these rules.</p>
      ${state?.save.competitive && !state.finish ? nothing : toggle("deals", "With these deals", withDeals, change)}
      ${siteUrl && "share" in navigator ? html`<div class="stack">${button("Send the link", send, { kind: "primary" })}</div>` : nothing}
      ${copyable(app, "Link", url, "Copy the link")}
      ${
        siteUrl
          ? html`${qrCode(url)}
              <details>
                <summary>Put this game on your own site</summary>
                ${copyable(app, "Lines for your page", snippet(text, name), "Copy the lines")}
              </details>`
          : html`<p>This copy is a file, with no address. Your friend pastes the link under Saved games.</p>`
      }`;
  }

  return { title: "Share", prepare, body };
}
