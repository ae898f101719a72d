// The line to a host in this page's own worker.
import { siteUrl, startWorker } from "../assets.js";
import { hasOfflineCopy } from "../browser/device.js";
import { engineFiles, folder, pyodideInfo } from "../built.js";
import { starting } from "../words/english.js";
import { say } from "../words/say.js";
import { addresses, downloadAll, PATIENCE } from "./download.js";
import { Fault, Refusal } from "./line.js";
import { findSnapshot, forgetSnapshot } from "./snapshot.js";

/** @import { Ask, News } from "./line.js" */
/** @import { Message, Requests } from "./protocol.js" */
/** @typedef {{request?: keyof Requests, resolve: (answer: any) => void, reject: (error: Error) => void}} Waiting */

/** The folders are named by their content. */
const BUILD = [folder, ...Object.keys(engineFiles)].join(" ");
const SNAPSHOT_PATIENCE = 8; // seconds. Any longer, and it is downloading, with no progress to show
const DOWNLOAD_SHARE = 0.85; // of the progress bar; the rest is Python starting

export class WorkerLine {
  /** @type {Worker | undefined} */ #worker;
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  #sent = 0;
  #watch = 0;
  #starts = 0;
  #request = "";
  #trustsSnapshot = true;
  #isFromSnapshot = false;
  #listener;

  /** @param {{onNews: (news: News) => void, onFault: (fault: Fault) => void, whenFree: () => unknown}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {(fraction: number) => void} onProgress */
  async start(onProgress) {
    this.stop();
    let attempt = this.#starts;
    // With an offline copy there is nearly always a snapshot, and to look first would lose time.
    const isWarm = this.#trustsSnapshot && siteUrl && (hasOfflineCopy() || (await findSnapshot(BUILD)));
    if (isWarm) {
      if (await this.#startFromSnapshot(attempt)) return;
      attempt = this.#starts; // its failure counted as a stop
    }
    const files = await downloadAll((fraction) => onProgress(DOWNLOAD_SHARE * fraction));
    try {
      await this.#boot(attempt, Object.fromEntries(files), false);
    } catch (error) {
      if (error instanceof Fault && error.intended) throw error;
      const detail = error instanceof Fault ? error.detail : String(error);
      // Browsers give a page's security policy no error of its own.
      const forbidden = /security|policy|worker-not-loaded/i.test(detail);
      throw new Fault(say(forbidden ? starting.forbidden : starting.notStarted, starting), detail);
    }
  }

  /** The worker fetches for itself what the browser has kept. If it fails, an ordinary start will say why.
   * @param {number} attempt */
  async #startFromSnapshot(attempt) {
    try {
      await this.#boot(attempt, addresses(), true);
      return true;
    } catch (error) {
      if (error instanceof Fault && error.intended) throw error;
      return false;
    }
  }

  /** @param {number} attempt @param {Record<string, unknown>} files @param {boolean} fromSnapshot */
  #boot(attempt, files, fromSnapshot) {
    if (attempt !== this.#starts) throw Object.assign(new Fault(starting.stopped), { intended: true });
    this.#isFromSnapshot = fromSnapshot;
    this.#worker = startWorker();
    let earlier = Promise.resolve();
    this.#worker.onmessage = ({ data }) => {
      const hearing = earlier.then(this.#listener.whenFree);
      earlier = hearing.then(
        () => void (attempt === this.#starts && queueMicrotask(() => this.#receive(data))),
      );
    };
    this.#worker.onerror = (event) => this.stop(event.message || "worker-not-loaded");
    const buffers = Object.values(files).filter((file) => file instanceof ArrayBuffer);
    return this.#send({ boot: { files, info: pyodideInfo, build: BUILD, fromSnapshot } }, undefined, buffers);
  }

  /** @param {string} [why] what went wrong, unless it is stopped on purpose */
  stop(why = "") {
    const fault = Object.assign(new Fault(starting.stopped, why), { intended: !why, request: this.#request });
    this.#starts += 1;
    this.#worker?.terminate();
    this.#worker = undefined;
    clearInterval(this.#watch);
    for (const { reject } of this.#waiting.values()) reject(fault);
    this.#waiting.clear();
    if (why && this.#isFromSnapshot) {
      this.#trustsSnapshot = false; // it may be to blame, and an ordinary start makes a new one
      forgetSnapshot();
    }
    if (why) this.#listener.onFault(fault);
  }

  /** @type {Ask} */
  ask = (name, fields) => {
    const request = JSON.stringify({ do: name, ...fields });
    if (!this.#waiting.size) this.#request = request.slice(0, 300);
    return this.#send({ request }, name);
  };

  /** @param {object} message @param {keyof Requests} [request] @param {Transferable[]} [transfer]
   * @returns {Promise<any>} */
  #send(message, request, transfer = []) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) throw new Fault(starting.stopped);
      if (!this.#waiting.size)
        this.#listen(request ? PATIENCE : this.#isFromSnapshot ? SNAPSHOT_PATIENCE : 6 * PATIENCE);
      this.#sent += 1;
      this.#waiting.set(this.#sent, { request, resolve, reject });
      this.#worker.postMessage({ id: this.#sent, ...message }, transfer);
    });
  }

  /** Counts ticks rather than reading the clock, so that a phone put to sleep is no hang.
   * @param {number} seconds */
  #listen(seconds) {
    let silence = 0;
    clearInterval(this.#watch);
    this.#watch = self.setInterval(() => {
      silence += 1;
      if (silence > seconds) this.stop(`silent-for-${seconds}-seconds`);
    }, 1000);
  }

  /** `busy` says that more will come unasked, so that silence is a hang.
   * @param {{id: number, messages: string, busy: boolean, fault?: string}} post */
  #receive({ id, messages, busy, fault }) {
    if (fault) return this.stop(fault);
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (!this.#waiting.size) this.#request = "";
    if (busy || this.#waiting.size) this.#listen(PATIENCE);
    else clearInterval(this.#watch);
    /** @type {News} */
    const news = { request: waiting?.request, sights: [] };
    for (const message of /** @type {Message[]} */ (JSON.parse(messages))) {
      if (message.type === "state") news.state = message.state;
      if (message.type === "save") news.saving = message.saving;
      if (message.type === "table") news.table = message.table;
      if (message.type === "room") news.room = message.room;
      if (message.type === "sight") news.sights.push(message);
      if (message.type === "answer") waiting?.resolve(message.value);
      if (message.type === "refusal") waiting?.reject(new Refusal(message.why));
    }
    this.#listener.onNews(news);
  }
}
