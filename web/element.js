// <pinochle-table>: the page contract. docs/embedding.md lists its attributes and events.
import { App } from "./app.js";
import { hasOfflineCopy, isNewEnough } from "./browser/device.js";
import { styles } from "./built.js";
import { followLinks, forgetLinkOnceClosed, keepInvitationInAddress, workOffline } from "./own-page.js";
import { loadFonts } from "./shell/fonts.js";
import { placeFor, taken } from "./storage/place.js";
import { FROM_A_LINK } from "./storage/settings.js";
import { PREFIX } from "./storage/store.js";
import { paceOf } from "./table/motion.js";
import { rehearse } from "./table/rehearsal.js";
import { starting } from "./words/english.js";
import { say } from "./words/say.js";

/** @import { State } from "./line/protocol.js" */

const LOOK_AT_THE_DATE = 10_000; // milliseconds

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** Stands in for the table where it cannot run. It uses nothing that an old browser lacks. */
class TooOld extends HTMLElement {
  record = null;
  invitation = null;

  connectedCallback() {
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    const alert = root.querySelector("p") ?? root.appendChild(document.createElement("p"));
    alert.setAttribute("role", "alert");
    alert.textContent = say(starting.tooOld, starting);
    alert.style.cssText =
      "margin:0;padding:2em 1em;background:#0f432d;color:#fbf6e9;font:20px/1.4 sans-serif";
    this.setAttribute("data-phase", "error");
  }
}

class PinochleTable extends HTMLElement {
  static observedAttributes = ["rules", "seed", "name", "people", "relay", ...FROM_A_LINK];
  #root = this.attachShadow({ mode: "open" });
  #everReady = false;
  #clock = 0;
  #worksOffline = false;
  /** @type {App} */
  #app = new App(this.#root, {
    drawn: (phase, seat) => this.#mark({ phase, seat }),
    ready: (hasEngine) => this.#ready(hasEngine),
    moved: (state, before) => this.#moved(state, before),
  });
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#app.frame.size = { width: contentRect.width, height: contentRect.height };
  });
  #sightings = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.#wake());
  #wake = () => {
    this.#sightings.disconnect();
    this.#app.wake();
  };
  #storageChanged = (/** @type {StorageEvent} */ { key }) => {
    const { games, storage, family, companion } = this.#app.parts;
    family.hosting?.isStillHost();
    companion.catchUp();
    if (games.inMenu || !key?.startsWith(`${PREFIX}game:`)) storage.refresh();
  };

  /** The current game's record, as text. */
  get record() {
    return this.#app.parts.games.save?.record ?? null;
  }

  /** The link to the open table for several devices. */
  get invitation() {
    return this.#app.parts.family.table?.link ?? null;
  }

  connectedCallback() {
    const { frame, display, parts } = this.#app;
    const { saves } = parts.storage;
    if (!saves.place) {
      saves.place = placeFor(this);
      parts.rulebook.recallDeals();
    }
    taken.add(saves.place);
    this.#root.addEventListener("focusin", this.#wake);
    window.addEventListener("storage", this.#storageChanged);
    this.#clock = self.setInterval(() => parts.daily.checkTheDate(), LOOK_AT_THE_DATE);
    this.#resizes.observe(this);
    this.#sightings.observe(this);
    if (this.hasAttribute("data-own-page") && !frame.site) {
      frame.site = { offline: false };
      saves.onOwnPage = true;
      // A copy of the single file may have been saved with a link inside it.
      const back = followLinks(
        (link) => parts.games.follow(link),
        this.dataset.link ?? "",
        () => this.#app.layers,
      );
      keepInvitationInAddress(back, () => parts.family.visiting?.link);
      forgetLinkOnceClosed(back, () => Boolean(parts.dialogs.current));
      this.#wake();
    }
    loadFonts();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    this.#root.adoptedStyleSheets = [sheet];
    frame.shown = true;
    display.now();
  }

  disconnectedCallback() {
    const { frame, parts } = this.#app;
    frame.shown = false;
    taken.delete(parts.storage.saves.place);
    window.removeEventListener("storage", this.#storageChanged);
    clearInterval(this.#clock);
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    // A table that is only being moved is back by then, and keeps its worker.
    queueMicrotask(() => {
      if (this.isConnected) return;
      parts.family.leave(false);
      parts.engine.unload();
    });
  }

  /** @param {string} name @param {string | null} _old @param {string | null} value */
  attributeChangedCallback(name, _old, value) {
    const { rulebook, company, storage, family } = this.#app.parts;
    if (name === "people") company.offer(null);
    if (name === "relay") family.pageRelays = value ?? "";
    // As with any attribute that is true or false, to give it bare is to say true.
    else if (FROM_A_LINK.includes(name))
      storage.preferences.override(name, name === "competitive" && value === "" ? "true" : value);
    else if (name !== "rules") rulebook.choose({ [name]: value ?? "" });
    else rulebook.choose({ text: value ?? "", name: this.getAttribute("name") ?? "", origin: "" });
  }

  /** @param {Record<string, string>} data */
  #mark(data) {
    for (const [key, value] of Object.entries(data)) {
      if (!value) delete this.dataset[key];
      else if (this.dataset[key] !== value) this.dataset[key] = value;
    }
  }

  /** @param {boolean} hasEngine */
  #ready(hasEngine) {
    const [{ frame, parts }, isFirst] = [this.#app, !this.#everReady];
    this.#everReady = true;
    if (isFirst) this.#emit("pinochle-ready");
    if (paceOf(parts.storage.preferences.values).flight)
      rehearse(this.#root, frame.size, () => !parts.games.atTable && !parts.games.starting);
    // Only now, so that the game has the connection to itself until it is ready. The offline copy has
    // the engine in it, so a guest only looks for a newer one.
    if (!frame.site || this.#worksOffline || !(hasEngine || hasOfflineCopy())) return;
    this.#worksOffline = true;
    workOffline(parts.notices, (offline) => Object.assign(frame, { site: { offline } })).catch(() => {});
  }

  /** @param {State} state @param {State} before */
  #moved({ scores, winners, handsScored, finish }, before) {
    if (handsScored <= before.handsScored) return;
    this.#emit("pinochle-hand", { hand: handsScored, scores });
    if (finish) this.#emit("pinochle-game-over", { scores, winners });
  }

  /** Its listeners find the table as it now is. @param {string} type @param {object} [detail] */
  #emit(type, detail = {}) {
    this.#app.display.catchUp();
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("pinochle-table"))
  customElements.define("pinochle-table", isNewEnough() ? PinochleTable : TooOld);
