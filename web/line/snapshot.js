// Python's memory just after it has started, kept on this device so that the next visit need not start it.
// It is never downloaded. Whatever goes wrong with it, the game starts in the ordinary way.

const CACHE = "pinochle-table-snapshot";
const ADDRESS = "https://snapshot.invalid/"; // only a key: nothing is ever asked of it
const PAGE = 4096; // bytes
const LONG_GAP = 256 * PAGE; // only the stack, and the room that Python has yet to use, are this long and empty

/** Pyodide's own heading, and the stretches of memory that are in use.
 * @typedef {{size: number, heading: Uint8Array, stretches: [start: number, bytes: Uint8Array][]}} Snapshot */

/** Enough to notice a damaged copy, and much quicker than a true digest. @param {ArrayBuffer} bytes
 * @param {number[][]} stretches */
function checksum(bytes, stretches) {
  const words = new Int32Array(bytes);
  let sum = stretches.flat().reduce((total, each) => total + each, words.length);
  for (let at = 0; at < words.length; at += 1) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}

/** Nearly half of the memory is empty, and is left out. @param {Int32Array} words
 * @returns {[start: number, end: number][]} in bytes */
function stretchesInUse(words) {
  const stretches = /** @type {[number, number][]} */ ([]);
  for (let start = 0; start < words.byteLength; start += PAGE) {
    let at = start / 4;
    while (at < (start + PAGE) / 4 && !words[at]) at += 1;
    if (at === (start + PAGE) / 4) continue;
    const last = stretches.at(-1);
    if (last && start - last[1] < LONG_GAP) last[1] = start + PAGE;
    else stretches.push([start, start + PAGE]);
  }
  return stretches;
}

/** @param {string} build */
export async function findSnapshot(build) {
  try {
    const kept = await caches.match(ADDRESS, { cacheName: CACHE });
    return kept?.headers.get("x-build") === build ? kept : undefined;
  } catch {} // plain HTTP, a file, or a sandbox
}

export function canKeepSnapshot() {
  try {
    return Boolean(caches);
  } catch {
    return false;
  }
}

/** @param {Response} kept @returns {Promise<Snapshot>} */
export async function readSnapshot(kept) {
  const bytes = await kept.arrayBuffer();
  const { size, headingSize, stretches, sum } = JSON.parse(kept.headers.get("x-contents") ?? "");
  if (checksum(bytes, stretches) !== sum) throw new Error("damaged-snapshot");
  let at = 0;
  const next = (/** @type {number} */ length) => {
    at += length;
    return new Uint8Array(bytes, at - length, length);
  };
  const heading = next(headingSize).slice(); // so that it does not hold on to the rest
  return {
    size,
    heading,
    stretches: stretches.map((/** @type {number[]} */ [start, end]) => [start, next(end - start)]),
  };
}

/** In place of any other. @param {string} build @param {Uint8Array<ArrayBuffer>} made by Pyodide */
export async function keepSnapshot(build, made) {
  try {
    const [, headingSize] = new Uint32Array(made.buffer, 0, 2);
    const memory = made.subarray(headingSize);
    const stretches = stretchesInUse(new Int32Array(made.buffer, headingSize));
    const parts = [
      made.subarray(0, headingSize),
      ...stretches.map(([start, end]) => memory.subarray(start, end)),
    ];
    const bytes = await new Blob(parts).arrayBuffer();
    const contents = { size: memory.length, headingSize, stretches, sum: checksum(bytes, stretches) };
    const headers = { "x-build": build, "x-contents": JSON.stringify(contents) };
    await (await caches.open(CACHE)).put(ADDRESS, new Response(bytes, { headers }));
  } catch {} // there may be no room
}

export async function forgetSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {} // then there is none
}
