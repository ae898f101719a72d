// Stands in for ../assets.js in pinochle.html, where every file is inside the page.
import { base64, unpack } from "../browser/files.js";

/** @param {string} path */
const inside = (path) => document.getElementById(path)?.textContent ?? "";

export const siteUrl = "";

/** @param {string} path */
export const assetUrl = (path) => `data:image/${path.split(".").at(-1)};base64,${inside(path)}`;

/** @param {string} path @param {AbortSignal} _signal */
export async function fetchAsset(path, _signal) {
  const text = atob(inside(path));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return new Response(await unpack(bytes));
}

/** From a file:// page, a module worker starts only from a data: address. */
export const startWorker = () =>
  new Worker(`data:text/javascript;base64,${inside("worker")}`, { type: "module" });

/** WebKit lets such a worker import from another data: address, but not from a blob.
 * @param {string} _path @param {ArrayBuffer} bytes */
export const importable = (_path, bytes) => `data:text/javascript;base64,${base64(new Uint8Array(bytes))}`;

/** @param {string} path @param {number} _failures @returns {Promise<any>} */
export async function importAsset(path, _failures) {
  const script = await fetchAsset(path, new AbortController().signal);
  return import(importable(path, await script.arrayBuffer()));
}
