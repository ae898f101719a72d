// Runs bytecode.py in the pinned Pyodide. Usage: node tools/bytecode.mjs OUT
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

// Tracebacks keep their line numbers, but not their columns.
const pyodide = await loadPyodide({
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
pyodide.FS.mkdirTree("/project");
pyodide.FS.mkdirTree("/out");
pyodide.mountNodeFS("/project", fileURLToPath(new URL("..", import.meta.url)));
pyodide.mountNodeFS("/out", process.argv[2]);
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
