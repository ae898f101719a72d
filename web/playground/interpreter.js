// What PyScript loads as Pyodide: the game's own copy, but with the whole standard library.
import { avoidWasmGc } from "../line/wasm-gc.js";
import { pyodideInfo, pyscript, runtime } from "./built.js";

avoidWasmGc();

const beside = (/** @type {string} */ path) => new URL(`../${path}`, import.meta.url).href;
const pyodide = await import(beside(`${runtime}/pyodide.js`));

export const { version } = pyodide;

/** @param {object} options */
export const loadPyodide = async (options) =>
  pyodide.loadPyodide({
    ...options,
    indexURL: beside(`${runtime}/`),
    stdLibURL: beside(`${pyscript}/python_stdlib.zip`),
    createPyodideModule: (await import(beside(`${runtime}/pyodide.asm.js`))).default,
    lockFileContents: { info: pyodideInfo, packages: {} },
  });
