// Runs pack_runtime.py inside Pyodide, because bytecode must come from Pyodide's own Python.
// Usage: node pack-runtime.mjs PYODIDE_FOLDER WORK_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [home, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")).href);
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(join(work, "packages.zip"))), "zip", {
  extractDir: "/packages",
});
pyodide.runPython(readFileSync(join(work, "pack_runtime.py"), "utf8"));
for (const name of ["python_stdlib.zip", "babel.zip", "workbooks.zip"]) {
  writeFileSync(join(work, name), pyodide.FS.readFile(`/tmp/${name}`));
}
