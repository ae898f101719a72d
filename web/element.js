// <pinochle-table>: the page contract. docs/embedding.md lists its attributes and events.
import { App } from "./app.js";
import { FLOOR, isNewEnough } from "./browser/device.js";
import { styles } from "./built.js";
import { ownPage } from "./own-page.js";
import { placeFor, taken } from "./storage/place.js";
import { PREFIX } from "./storage/store.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** Stands in for the table where it cannot run. It uses nothing that an old browser lacks. */
class TooOld extends HTMLElement {
  record = null;

  connectedCallback() {
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    root.innerHTML = `<p role="alert">This browser is too old for Pinochle, or has WebAssembly turned off.
      It needs ${FLOOR}, or newer. Update it, or open this page on another device.</p>`;
    const look =
      "margin: 0; padding: 2em 1em; background: #0f432d; color: #fbf6e9; font: 20px/1.4 sans-serif";
    /** @type {HTMLElement} */ (root.firstChild).style.cssText = look;
    this.setAttribute("data-phase", "error");
  }
}

class PinochleTable extends HTMLElement {
  static observedAttributes = ["rules", "seed", "level", "speed", "name"];
  #app = new App(this, this.attachShadow({ mode: "open" }));
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#app.size = { width: contentRect.width, height: contentRect.height };
    this.#app.draw();
  });
  #sightings = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.#wake());
  #wake = () => {
    this.#sightings.disconnect();
    this.#app.load();
  };
  #storageChanged = (/** @type {StorageEvent} */ { key }) => {
    if (!this.#app.inMenu && key?.startsWith(`${PREFIX}game:`)) return;
    this.#app.refresh();
    this.#app.draw();
  };

  /** The current game's record, as text. */
  get record() {
    return this.#app.flow?.state.save.record ?? null;
  }

  connectedCallback() {
    const app = this.#app;
    if (!app.saves.place) {
      app.saves.place = placeFor(this);
      app.rulebook.recallDeals();
    }
    taken.add(app.saves.place);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    app.root.adoptedStyleSheets = [sheet];
    app.root.addEventListener("focusin", this.#wake);
    window.addEventListener("storage", this.#storageChanged);
    this.#resizes.observe(this);
    this.#sightings.observe(this);
    if (this.hasAttribute("data-own-page") && !app.site) {
      ownPage(app);
      this.#wake();
    }
    app.draw();
  }

  disconnectedCallback() {
    taken.delete(this.#app.saves.place);
    window.removeEventListener("storage", this.#storageChanged);
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    // A table that is only being moved is back by then, and keeps its worker.
    queueMicrotask(() => this.isConnected || this.#app.unload());
  }

  /** @param {string} name @param {string | null} _old @param {string | null} value */
  attributeChangedCallback(name, _old, value) {
    const { rulebook, preferences } = this.#app;
    if (name === "level" || name === "speed") preferences.override(name, value);
    else if (name !== "rules") rulebook.choose({ [name]: value ?? "" });
    else rulebook.choose({ text: value ?? "", name: this.getAttribute("name") ?? "", origin: "" });
  }
}

if (!customElements.get("pinochle-table"))
  customElements.define("pinochle-table", isNewEnough() ? PinochleTable : TooOld);
