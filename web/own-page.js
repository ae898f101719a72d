// What the table does only on the site's own page: it follows links, and works offline.
import { effect } from "@preact/signals-core";
import { siteUrl } from "./assets.js";
import { Back } from "./browser/back.js";
import { linkField } from "./parts/links.js";
import { starting as words } from "./words/english.js";

/** @import { Notices } from "./shell/notices.js" */

const CHECK_EVERY = 60 * 60 * 1000; // an installed app may stay open for weeks
const OPENS_A_DIALOG = ["challenge", "daily", "pad", "advise"]; // fields of a link

/** @param {(link: string) => void} follow @param {string} otherwise the link, if the address has none
 * @param {() => (() => void)[]} layers what Back closes */
export function followLinks(follow, otherwise, layers) {
  const look = () => {
    const link = location.hash.slice(1) || otherwise;
    if (link) follow(link);
  };
  const back = new Back(layers, look);
  look();
  return back;
}

/** Once a link's dialog has closed, a reload must not open it again over whatever was played since.
 * @param {Back} back @param {() => boolean} hasDialog */
export function forgetLinkOnceClosed(back, hasDialog) {
  const forget = () => {
    const isSpent = !hasDialog() && OPENS_A_DIALOG.some((key) => linkField(location.hash, key) !== undefined);
    if (isSpent) back.show(location.href.split("#")[0]);
  };
  let hadDialog = false;
  effect(() => {
    if (hadDialog && !hasDialog()) queueMicrotask(forget); // by when a new link has opened its own
    hadDialog = hasDialog();
  });
}

/** So that a reload comes back to a guest's table, unless they have left it.
 * @param {Back} back @param {() => string | undefined} link */
export function keepInvitationInAddress(back, link) {
  let shown = "";
  effect(() => {
    const fragment = link()?.replace(/^[^#]*/, "") ?? "";
    if (fragment || location.hash === shown) back.show(location.href.split("#")[0] + fragment);
    shown = fragment || "#";
  });
}

/** Where a service worker is not allowed, the game simply needs its network.
 * @param {Notices} notices @param {(offline: boolean) => void} onChange */
export async function workOffline(notices, onChange) {
  if (!siteUrl) return;
  const workers = navigator.serviceWorker;
  const registration = await workers.register(`${siteUrl}service-worker.js`, { updateViaCache: "none" });
  const update = () => {
    const { waiting } = registration;
    if (!waiting) return location.reload(); // another tab has taken it already
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take over");
  };
  const look = () => {
    const { active, waiting, installing } = registration;
    for (const worker of [active, waiting, installing]) worker?.addEventListener("statechange", look);
    if (active && waiting) {
      notices.post("update", words.newVersion, {
        offer: [words.update, update],
        betweenHands: true,
      });
    }
    onChange(active?.state === "activated");
  };
  registration.addEventListener("updatefound", look);
  look();
  const check = () => registration.update().catch(() => {});
  setInterval(check, CHECK_EVERY);
  addEventListener("online", check);
  if (registration.active) check();
}
