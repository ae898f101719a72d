// Turns line art into a small picture. A browser lays out and paints an SVG on the page's own thread, again for
// each size, which makes a slow phone stutter as cards appear.
import { readFileSync } from "node:fs";
import encode, { init } from "@jsquash/webp/encode.js";
import { Resvg } from "./resvg.mjs";

const SHADES = 3; // from one ink to another, along an edge

await init(
  await WebAssembly.compile(readFileSync("node_modules/@jsquash/webp/codec/enc/webp_enc_simd.wasm")),
);

/** The inks, clear paper, and the blends of each two. Colours are multiplied by their opacity, as resvg's are.
 * @param {string[]} inks such as "#1b2a6b" */
function palette(inks) {
  const pure = [[0, 0, 0, 0], ...inks.map((ink) => [...Buffer.from(ink.slice(1), "hex"), 255])];
  const blends = (/** @type {number[]} */ from, /** @type {number[]} */ to) =>
    Array.from({ length: SHADES }, (_, step) =>
      from.map((part, at) => part + ((to[at] - part) * step) / SHADES),
    );
  return pure.flatMap((from) => pure.flatMap((to) => blends(from, to)));
}

/** @param {number[][]} colours @param {Uint8Array} pixel @returns {number[]} no longer multiplied */
function nearest(colours, pixel) {
  const distances = colours.map((colour) => Math.hypot(...colour.map((part, at) => part - pixel[at])));
  const [red, green, blue, opacity] = colours[distances.indexOf(Math.min(...distances))];
  return [...[red, green, blue].map((part) => (255 * part) / (opacity || 1)), opacity];
}

/** It has few colours, and so packs well without loss.
 * @param {string} svg @param {number} width in pixels @param {string[]} inks */
export async function webp(svg, width, inks) {
  const { pixels, height } = new Resvg(svg, { fitTo: { mode: "width", value: width } }).render();
  const [colours, known, data] = [palette(inks), new Map(), new Uint8ClampedArray(pixels.length)];
  new Uint32Array(pixels.slice().buffer).forEach((key, at) => {
    if (!known.has(key)) known.set(key, nearest(colours, pixels.subarray(4 * at, 4 * at + 4)));
    data.set(known.get(key), 4 * at);
  });
  return Buffer.from(await encode({ data, width, height, colorSpace: "srgb" }, { lossless: 1 }));
}
