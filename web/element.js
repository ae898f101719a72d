// <pinochle-table>: the page contract. docs/embedding.md lists its attributes and events.
import { App } from "./app.js";
import { styles } from "./built.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

class PinochleTable extends HTMLElement {
  static observedAttributes = ["rules", "seed", "level", "speed", "name"];
  #app = new App(this, this.attachShadow({ mode: "open" }));
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#app.size = { width: contentRect.width, height: contentRect.height };
    this.#app.draw();
  });

  /** The current game's record, as text. */
  get record() {
    return this.#app.flow?.state.save.record ?? null;
  }

  connectedCallback() {
    this.#app.root.adoptedStyleSheets = [sheet];
    this.#resizes.observe(this);
    this.#app.load();
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {string} name @param {string | null} _old @param {string | null} value */
  attributeChangedCallback(name, _old, value) {
    if (name === "rules" && value) this.#app.choose(value);
    if (name === "seed") this.#app.seed = value;
    if (name === "speed") this.#app.set(name, value);
  }
}

if (!customElements.get("pinochle-table")) customElements.define("pinochle-table", PinochleTable);
