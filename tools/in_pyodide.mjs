// The Node half of in_pyodide.py.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [bytecode, sitePackages, ...argv] = process.argv.slice(2);
const pyodide = await loadPyodide({
  stdLibURL: join(bytecode, "python_stdlib.zip"),
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" },
});
for (const [inside, outside] of Object.entries({ "/project": ".", "/site": sitePackages })) {
  pyodide.FS.mkdirTree(inside);
  pyodide.mountNodeFS(inside, outside);
}
pyodide.FS.writeFile("/lib/engine", readFileSync(join(bytecode, "engine")));
pyodide.FS.writeFile("/lib/stock.zip", readFileSync("node_modules/pyodide/python_stdlib.zip"));
pyodide.runPython(readFileSync("tools/shipped_only.py", "utf8"));
process.exitCode = pyodide.globals.get("run")(pyodide.toPy(argv));
