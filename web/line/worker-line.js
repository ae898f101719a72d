// The page's end of the line to the Python session.
import { fetchAsset, importable, startWorker } from "../assets.js";
import { FLOOR } from "../browser/device.js";
import { unpack } from "../browser/files.js";
import { engineFiles, pyodideInfo } from "../built.js";

const DOWNLOAD_SHARE = 0.85; // of the progress bar; the rest is Python starting
const PATIENCE = 20; // seconds without an answer or a byte, after which the worker or a download has hung

/** The session turned a request down. Its message is written for the player. */
export class Refusal extends Error {}

/** The engine would not start, or has stopped working. */
export class Fault extends Error {
  /** It was stopped on purpose. */
  intended = false;
  /** The request that it was working on. */
  request = "";

  /** @param {string} message @param {string} [detail] for a bug report, not for the player */
  constructor(message, detail = "") {
    super(message);
    this.detail = detail;
  }
}

/** @typedef {{onBytes: (bytes: number) => void, signal: AbortSignal}} Transfer */

/** Reads a file straight into place, since its size is known.
 * @param {string} path @param {string} name @param {Transfer} transfer */
async function read(path, name, { onBytes, signal }) {
  const response = await fetchAsset(path, signal);
  if (!response.ok || !response.body) {
    throw new Fault(`The site is missing a file, ${name} (error ${response.status}).`);
  }
  const [bytes, reader] = [new Uint8Array(engineFiles[path]), response.body.getReader()];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (size + part.value.length <= bytes.length) bytes.set(part.value, size);
    size += part.value.length;
    onBytes(part.value.length);
  }
  if (size !== bytes.length && !name.endsWith(".js")) throw new Fault(`${name} arrived damaged.`);
  return bytes.buffer;
}

/** @param {string} path @param {Transfer} transfer */
async function download(path, transfer) {
  const name = path.split("/").pop() ?? path;
  const bytes = await read(path, name, transfer).catch((error) => {
    if (error instanceof Fault) throw error;
    throw new Fault(`${name} could not be downloaded. Check your connection.`, String(error));
  });
  if (name.endsWith(".js")) return [name, importable(path, bytes)];
  // Gzipped files are called .bin, since some hosts unpack a .gz on the way and some do not.
  if (!name.endsWith(".bin")) return [name, bytes];
  const unpacked = await unpack(bytes).catch(() => Promise.reject(new Fault(`${name} arrived damaged.`)));
  return [name.slice(0, -".bin".length), unpacked];
}

/** @param {(fraction: number) => void} onProgress */
async function downloadAll(onProgress) {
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
      if (silence > PATIENCE) reject(new Fault("The download has stalled. Check your connection."));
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

export class Engine {
  /** @type {Worker | undefined} */ #worker;
  /** @type {Map<number, {resolve: (answer: string) => void, reject: (fault: Fault) => void}>} */
  #waiting = new Map();
  #sent = 0;
  #silence = 0;
  #watch = 0;
  #starts = 0;
  #request = "";

  /** @type {(fault: Fault) => void} */
  #onFault;

  /** @param {(fault: Fault) => void} onFault told when a running engine dies or hangs */
  constructor(onFault) {
    this.#onFault = onFault;
  }

  /** @param {(fraction: number) => void} onProgress */
  async start(onProgress) {
    this.stop();
    const attempt = this.#starts;
    const files = await downloadAll((fraction) => onProgress(DOWNLOAD_SHARE * fraction));
    if (attempt !== this.#starts)
      throw Object.assign(new Fault("The engine was stopped."), { intended: true });
    try {
      this.#worker = startWorker();
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = (event) => this.stop(event.message || "The worker did not load.");
      const buffers = files.map(([, file]) => file).filter((file) => file instanceof ArrayBuffer);
      await this.#send({ boot: { files: Object.fromEntries(files), info: pyodideInfo } }, buffers);
    } catch (error) {
      if (error instanceof Fault && error.intended) throw error;
      const detail = error instanceof Fault ? error.detail : String(error);
      const cause = /security|policy|did not load/i.test(detail)
        ? "This page’s security settings do not allow the game to run."
        : `This browser could not start the game. It may be short of memory, or older than ${FLOOR}.`;
      throw new Fault(cause, detail);
    }
  }

  /** @param {string} [why] what went wrong, unless it is stopped on purpose */
  stop(why = "") {
    const fault = Object.assign(new Fault("The engine stopped.", why), {
      intended: !why,
      request: this.#request,
    });
    this.#starts += 1;
    this.#worker?.terminate();
    this.#worker = undefined;
    clearInterval(this.#watch);
    for (const { reject } of this.#waiting.values()) reject(fault);
    this.#waiting.clear();
    if (why) this.#onFault(fault);
  }

  /** @param {string} name @param {object} [fields] @returns {Promise<any>} */
  async ask(name, fields = {}) {
    const request = JSON.stringify({ do: name, ...fields });
    if (!this.#waiting.size)
      this.#request = JSON.stringify({ do: name, ...fields, settings: undefined }).slice(0, 300);
    const answer = JSON.parse(await this.#send({ request }));
    if ("error" in answer) throw new Refusal(answer.error);
    return answer.ok;
  }

  /** @param {object} message @param {Transferable[]} [transfer] @returns {Promise<string>} */
  #send(message, transfer = []) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) throw new Fault("The engine is not running.");
      if (!this.#waiting.size) this.#listen("boot" in message ? 6 * PATIENCE : PATIENCE);
      this.#sent += 1;
      this.#waiting.set(this.#sent, { resolve, reject });
      this.#worker.postMessage({ id: this.#sent, ...message }, transfer);
    });
  }

  /** Counts ticks rather than reading the clock, so that a phone put to sleep is no hang.
   * @param {number} seconds */
  #listen(seconds) {
    this.#silence = 0;
    this.#watch = self.setInterval(() => {
      this.#silence += 1;
      if (this.#silence > seconds) this.stop(`No answer in ${seconds} seconds.`);
    }, 1000);
  }

  /** @param {{id: number, answer: string, fault?: string}} message */
  #receive({ id, answer, fault }) {
    if (fault) return this.stop(fault);
    this.#waiting.get(id)?.resolve(answer);
    this.#waiting.delete(id);
    this.#silence = 0;
    if (!this.#waiting.size) clearInterval(this.#watch);
  }
}
