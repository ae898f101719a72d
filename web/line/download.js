// Fetches the files that the worker needs, and says what went wrong if it cannot.
import { assetUrl, fetchAsset, importable } from "../assets.js";
import { unpack } from "../browser/files.js";
import { engineFiles } from "../built.js";
import { starting as words } from "../words/english.js";
import { say } from "../words/say.js";
import { Fault } from "./line.js";

/** Seconds without a byte or an answer, after which a download or the worker has hung. */
export const PATIENCE = 20;

/** @typedef {{onBytes: (bytes: number) => void, signal: AbortSignal}} Transfer */

/** Reads a file straight into place, since its size is known.
 * @param {string} path @param {string} name @param {Transfer} transfer */
async function read(path, name, { onBytes, signal }) {
  const response = await fetchAsset(path, signal);
  if (!response.ok || !response.body) {
    throw new Fault(say(words.missing, { name, status: response.status }));
  }
  const [bytes, reader] = [new Uint8Array(engineFiles[path]), response.body.getReader()];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (size + part.value.length <= bytes.length) bytes.set(part.value, size);
    size += part.value.length;
    onBytes(part.value.length);
  }
  if (size !== bytes.length && !name.endsWith(".js")) throw new Fault(say(words.damaged, { name }));
  return bytes.buffer;
}

/** @param {string} path @param {Transfer} transfer */
async function download(path, transfer) {
  const name = path.split("/").pop() ?? path;
  const bytes = await read(path, name, transfer).catch((error) => {
    if (error instanceof Fault) throw error;
    throw new Fault(say(words.notDownloaded, { name }), String(error));
  });
  if (name.endsWith(".js")) return [name, importable(path, bytes)];
  // Gzipped files are called .bin, since some hosts unpack a .gz on the way and some do not.
  if (!name.endsWith(".bin")) return [name, bytes];
  const unpacked = await unpack(bytes).catch(() => Promise.reject(new Fault(say(words.damaged, { name }))));
  return [name.slice(0, -".bin".length), unpacked];
}

/** Where each file is, by the name that the worker knows it by. */
export const addresses = () =>
  Object.fromEntries(
    Object.keys(engineFiles).map((path) => [path.replace(/^.*\/|\.bin$/g, ""), assetUrl(path)]),
  );

/** @param {(fraction: number) => void} onProgress */
export async function downloadAll(onProgress) {
  const total = Object.values(engineFiles).reduce((sum, size) => sum + size);
  const transfers = new AbortController();
  let [received, silence, watch] = [0, 0, 0];
  const onBytes = (/** @type {number} */ bytes) => {
    [received, silence] = [received + bytes, 0];
    onProgress(Math.min(received / total, 1));
  };
  /** @type {Promise<never>} */
  const stalled = new Promise((_, reject) => {
    watch = self.setInterval(() => {
      silence += 1;
      if (silence > PATIENCE) reject(new Fault(words.stalled));
    }, 1000);
  });
  const files = Object.keys(engineFiles).map((path) => download(path, { onBytes, signal: transfers.signal }));
  try {
    return await Promise.race([Promise.all(files), stalled]);
  } catch (error) {
    transfers.abort(); // or the next attempt would wait behind this one
    throw error;
  } finally {
    clearInterval(watch);
  }
}
