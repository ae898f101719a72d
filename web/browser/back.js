// The browser's Back, on the site's own page. Each dialog or screen that opens gets an entry in the history.
// Closing one by its button leaves that entry for the next to use: to remove it would race with a navigation.
import { effect } from "@preact/signals-core";
import { randomId } from "./files.js";
import { beforeTheFrame } from "./frames.js";

export class Back {
  /** The entries that belong to one opening of the page or of a link. */
  #visit = "";
  #depth = 0;
  #address = location.href;

  /** @param {() => (() => void)[]} layers how to close each thing that is open, the topmost last
   * @param {() => void} onLink told when an address is opened, even the same one again */
  constructor(layers, onLink) {
    this.#arrive();
    addEventListener("popstate", ({ state }) => {
      if (state?.visit !== this.#visit) {
        this.#arrive();
        return onLink();
      }
      const [isBack, close] = [state.depth < this.#depth, layers().at(-1)];
      this.#depth = state.depth;
      this.show(this.#address);
      if (isBack && close) close();
      else if (isBack) history.go(-state.depth - 1);
    });
    effect(() => {
      const open = layers().length;
      // It is slow, and so is what opens. Safari's Back honours an entry made within ten seconds of a tap.
      if (open > this.#depth) beforeTheFrame(() => this.#deepen(open));
    });
  }

  /** @param {number} depth */
  #deepen(depth) {
    while (this.#depth < depth) {
      this.#depth += 1;
      this.#write("pushState");
    }
  }

  #arrive() {
    const { visit = randomId(), depth = 0 } = history.state ?? {};
    [this.#visit, this.#depth] = [visit, depth];
    this.show(location.href);
  }

  /** Changes the address, and nothing else. @param {string} address */
  show(address) {
    this.#address = address;
    this.#write("replaceState");
  }

  /** @param {"pushState" | "replaceState"} how */
  #write(how) {
    // In a frame, Back belongs to the page around it.
    if (how === "pushState" && top !== self) return;
    try {
      history[how]({ visit: this.#visit, depth: this.#depth }, "", this.#address);
    } catch {} // a sandbox, or a file that the browser gives no history
  }
}
