// built.js is written by the build (tools/playground.py).
export const examples: string[];
/** The folders, beside this one, of Pyodide and of PyScript. */
export const runtime: string;
export const pyscript: string;
export const pyodideInfo: object;
