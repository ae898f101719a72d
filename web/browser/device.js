// What the table asks of the browser: that it is new enough, keeps storage, and leaves the screen on.

/** In minutes after the last tap, so that a screen left alone sleeps. A hand of real cards takes longer. */
export const AWAKE_FOR = { table: 5, pad: 60 };

/** Whether the browser has all that the table and Pyodide use. */
export function isNewEnough() {
  try {
    new CSSStyleSheet().replaceSync("");
    const needed = [
      WebAssembly,
      Worker,
      DecompressionStream,
      ResizeObserver,
      IntersectionObserver,
      Object.hasOwn,
    ];
    return (
      needed.every(Boolean) && "adoptedStyleSheets" in document && CSS.supports("container-type", "size")
    );
  } catch {
    return false;
  }
}

/** A frame may be denied a feature, and asking all the same is logged as an error. @param {string} feature */
export const isAllowed = (feature) =>
  /** @type {any} */ (document).featurePolicy?.features().includes(feature) !== true ||
  /** @type {any} */ (document).featurePolicy.allowsFeature(feature);

export function hasOfflineCopy() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // plain HTTP, or a sandbox
  }
}

let askedToKeep = false;
let isKept = false;

/** Asks, once there is something worth keeping, that storage be not cleared unasked. */
export async function keepStorage() {
  if (askedToKeep) return;
  askedToKeep = true;
  try {
    isKept = await navigator.storage.persist();
  } catch {} // not offered on plain HTTP
}

/** Why what is saved here may not last, if there is a reason. @returns {"" | "frame" | "safari"} */
export function storageRisk() {
  try {
    top?.location.origin;
  } catch {
    return "frame";
  }
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (isKept || installed || !navigator.vendor.startsWith("Apple")) return "";
  return "safari";
}

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #timer = 0;

  /** The browser drops the lock whenever the page is hidden. */
  #onShown = () => document.hidden || this.#hold();

  /** Call at each move. @param {number} minutes */
  keepOn(minutes) {
    clearTimeout(this.#timer);
    this.#timer = self.setTimeout(() => this.letSleep(), minutes * 60_000);
    document.addEventListener("visibilitychange", this.#onShown);
    this.#hold();
  }

  #hold() {
    if (!navigator.wakeLock || !isAllowed("screen-wake-lock")) return;
    this.#lock = Promise.resolve(this.#lock).then((lock) =>
      lock && !lock.released ? lock : navigator.wakeLock.request("screen").catch(() => undefined),
    );
  }

  letSleep() {
    clearTimeout(this.#timer);
    document.removeEventListener("visibilitychange", this.#onShown);
    this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
