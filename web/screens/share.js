// Share: a link to these rules, its QR code, and the lines that embed them in a page.
import { html, nothing } from "lit-html";
import { siteUrl } from "../assets.js";
import { randomId, saveFile } from "../browser/files.js";
import { observed } from "../browser/reactive.js";
import { canSend, qrCode, sendButton, siteAddress } from "../parts/links.js";
import { button, copyable, toggle, waiting } from "../parts/widgets.js";
import { SETTINGS } from "../storage/settings.js";
import { common, files, ourRules, share as words } from "../words/english.js";
import { say } from "../words/say.js";

/** @import { Games } from "../games/games.js" */
/** @import { Rulebook } from "../setup/rulebook.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Preferences } from "../storage/preferences.js" */

/** @param {string} rules @param {string} name @param {string} level */
function snippet(rules, name, level) {
  const quoted = (/** @type {string} */ text) =>
    text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<script type="module" src="${siteUrl}pinochle/pinochle-table.js"></script>
<pinochle-table rules="${rules.replaceAll("&", "&amp;")}"${name ? ` name="${quoted(name)}"` : ""}${level ? ` level="${level}"` : ""}>${words.fallback}</pinochle-table>`;
}

/** The single file has no address to send, so it sends itself, with the link inside.
 * @param {string} link @param {string} name */
function saveCopy(link, name) {
  const page = new DOMParser().parseFromString(document.documentElement.outerHTML, "text/html");
  page.querySelector("pinochle-table")?.setAttribute("data-link", link);
  page.querySelector("pinochle-table")?.removeAttribute("data-phase");
  saveFile(
    say(files.names.game, { title: name }).trim(),
    `<!doctype html>\n${page.documentElement.outerHTML}`,
    "html",
  );
}

/** Shares the game on the table, or from the menu the rules that are chosen.
 * @param {{engine: Engine, dialogs: Dialogs, rulebook: Rulebook, preferences: Preferences, games: Games,
 *   open: {ourRules: () => unknown}}} parts
 * @returns {Dialog} */
export function shareDialog({ engine, dialogs, rulebook, preferences, games, open }) {
  const state = games.atTable?.state;
  const chosen = () => (state ? { text: state.about.rules, name: state.about.name } : rulebook);
  const link = observed({ withDeals: !state && Boolean(rulebook.seed), fragment: "", isStale: false });
  let asked = 0;

  /** The usual level is left out, so that friends keep their own, unless they are to compare scores. */
  function level() {
    const { level } = preferences.values;
    return level !== "custom" && (link.withDeals || level !== SETTINGS.level.usual) ? String(level) : "";
  }

  async function prepare() {
    const turn = ++asked;
    link.isStale = true;
    await rulebook.settled;
    // From the menu, the sharer's own next game gets the same deals.
    if (!state && link.withDeals !== Boolean(rulebook.seed))
      rulebook.shareDeals(link.withDeals ? randomId(16) : "");
    const seed = state && games.save ? JSON.parse(games.save.record).seed : rulebook.seed;
    const { text, name } = chosen();
    const written = engine.ask("link", { text, name, seed: link.withDeals ? seed : "", level: level() });
    const fragment = (await dialogs.guard(written)) ?? "";
    if (turn === asked) Object.assign(link, { fragment, isStale: false });
  }

  function changeDeals() {
    link.withDeals = !link.withDeals;
    prepare();
  }

  function body() {
    const [{ fragment, withDeals, isStale }, { text, name }] = [link, chosen()];
    if (!fragment) return waiting(engine);
    const address = siteAddress();
    const url = `${address}#${fragment}`;
    const sealed = state && (state.about.oneHand || (state.about.competitive && !state.finish));
    const deals = sealed ? nothing : toggle("deals", words.withDeals, withDeals, changeDeals);
    if (!address) {
      return html`<p>${words.noAddress}</p>
        ${deals}
        <div class="stack">${button(words.saveCopy, () => saveCopy(fragment, name), { kind: "primary", disabled: isStale })}</div>
        <p>${words.pasteInstead}</p>
        ${copyable(dialogs, words.rules, fragment, words.copyRules, isStale)}`;
    }
    const embedding = html`<details>
      <summary>${words.embed}</summary>
      ${copyable(dialogs, words.lines, snippet(text, name, level()), words.copyLines)}
    </details>`;
    return html`<p>${say(level() ? words.sameRulesAndLevel : words.sameRules, { level: level() })}</p>
      ${deals}
      ${canSend(url) ? html`<div class="stack">${sendButton(dialogs, name || common.pinochle, url, isStale)}</div>` : nothing}
      ${copyable(dialogs, words.link, url, words.copyLink, isStale)} ${qrCode(url)} ${siteUrl ? embedding : nothing}`;
  }

  return { title: words.title, prepare, body, footer: () => button(ourRules.toPrint, open.ourRules) };
}
