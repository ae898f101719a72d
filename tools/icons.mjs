// Prints the app icon as JSON of base64 PNGs, by size. Usage: node tools/icons.mjs SIZE...
import { readFileSync } from "node:fs";
import { Resvg } from "./resvg.mjs";

const icon = readFileSync("web/site/icon.svg", "utf8");
const png = (/** @type {number} */ value) =>
  new Resvg(icon, { fitTo: { mode: "width", value } }).render().asPng();
const icons = process.argv.slice(2).map((size) => [size, Buffer.from(png(Number(size))).toString("base64")]);
process.stdout.write(JSON.stringify(Object.fromEntries(icons)));
