// <pinochle-table>: the page contract. docs/embedding.md lists its attributes and events.
import { App } from "./app.js";
import { styles } from "./built.js";
import { ownPage } from "./page.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
/** The places of the tables on this page, so that each resumes a game of its own. @type {Set<string>} */
const taken = new Set();

/** @param {HTMLElement} element */
function placeFor({ id }) {
  // A file on a stick has another path on every computer.
  const page = location.protocol === "file:" ? "file" : location.pathname.replace(/index\.html$/, "");
  let place = `${page}#${id}`;
  for (let n = 2; taken.has(place); n += 1) place = `${page}#${id}${n}`;
  return place;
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
    if (!this.#app.inMenu && key?.startsWith("pinochle-table:game:")) return;
    this.#app.refresh();
    this.#app.draw();
  };

  /** The current game's record, as text. */
  get record() {
    return this.#app.flow?.state.save.record ?? null;
  }

  connectedCallback() {
    const app = this.#app;
    app.saves.place ||= placeFor(this);
    taken.add(app.saves.place);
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

if (!customElements.get("pinochle-table")) customElements.define("pinochle-table", PinochleTable);
