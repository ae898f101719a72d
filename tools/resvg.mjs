// The SVG renderer, ready to use.
import { readFileSync } from "node:fs";
import { initWasm } from "@resvg/resvg-wasm";

export { Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
