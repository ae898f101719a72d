// Where the table's files are: in a folder beside its script, wherever that was loaded from.
import { folder } from "./built.js";

/** @param {string} path */
export const assetUrl = (path) => new URL(`${folder}/${path}`, import.meta.url).href;

/** The folder of the site's own page. */
export const siteUrl = assetUrl("../../");

/** @param {string} path @param {AbortSignal} signal @returns {Promise<Response>} */
export const fetchAsset = (path, signal) => fetch(assetUrl(path), { signal });

/** The site's own page may have started one already. @returns {Worker | undefined} */
function takeEarlyWorker() {
  const worker = Reflect.get(self, "pinochleEarlyWorker");
  Reflect.deleteProperty(self, "pinochleEarlyWorker");
  return worker;
}

export const startWorker = () => takeEarlyWorker() ?? newWorker();

function newWorker() {
  const url = assetUrl("worker.js");
  if (new URL(url).origin === location.origin) return new Worker(url, { type: "module" });
  // A worker's script must come from the page's own origin, but it may import from another.
  const stub = new Blob([`import ${JSON.stringify(url)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(stub), { type: "module" });
}

/** Each attempt has an address of its own, since a browser remembers an import that failed.
 * @param {string} path @param {number} failures so far @returns {Promise<any>} */
export const importAsset = (path, failures) => import(assetUrl(path) + (failures ? `?${failures}` : ""));

/** How the worker should import a script that has been downloaded: by its address, here.
 * @param {string} path @param {ArrayBuffer} _bytes */
export const importable = (path, _bytes) => assetUrl(path);
