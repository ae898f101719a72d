// Where the table's files are: beside this module, wherever that was loaded from.

/** @param {string} path */
export const assetUrl = (path) => new URL(path, import.meta.url).href;

/** The folder of the site's own page. */
export const siteUrl = assetUrl("../../");

/** @param {string} path @returns {Promise<Response>} */
export const fetchAsset = (path) => fetch(assetUrl(path), { priority: "low" }); // the menu comes first

export function startWorker() {
  const url = assetUrl("worker.js");
  if (new URL(url).origin === location.origin) return new Worker(url, { type: "module" });
  // A worker's script must come from the page's own origin, but it may import from another.
  const stub = new Blob([`import ${JSON.stringify(url)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(stub), { type: "module" });
}

/** How the worker should import a script that has been downloaded: by its address, here.
 * @param {string} path @param {ArrayBuffer} _bytes @returns {string | ArrayBuffer} */
export const importable = (path, _bytes) => assetUrl(path);
