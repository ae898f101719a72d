// What the table does only on the site's own page: it follows links, and works offline.
import { siteUrl } from "./assets.js";

/** @import { App } from "./app.js" */

const CHECK_EVERY = 60 * 60 * 1000; // an installed app may stay open for weeks

/** @param {App} app */
export function ownPage(app) {
  app.site = { offline: false };
  // A copy of the single file may have been saved with a link inside it.
  const inside = app.element.dataset.link ?? "";
  const follow = () => {
    const link = location.hash.slice(1) || inside;
    return link && app.rulebook.follow(link);
  };
  // Unlike hashchange, this also comes when the same link is opened again.
  addEventListener("popstate", follow);
  follow();
  // Only once the game is ready, so that it has the connection to itself until then.
  app.element.addEventListener("pinochle-ready", () => workOffline(app).catch(() => {}), { once: true });
}

/** Where a service worker is not allowed, the game simply needs its network. @param {App} app */
async function workOffline(app) {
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
      app.notices.post("update", "A new version is ready.", {
        offer: ["Update", update],
        betweenHands: true,
      });
    }
    app.site = { offline: active?.state === "activated" };
    app.draw();
  };
  registration.addEventListener("updatefound", look);
  look();
  const check = () => registration.update().catch(() => {});
  setInterval(check, CHECK_EVERY);
  addEventListener("online", check);
  if (registration.active) check();
}
