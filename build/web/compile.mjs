// Usage: compile.mjs PYODIDE_DIR FOLDER. Replaces every .py under FOLDER with bytecode for Pyodide's own Python.

import { pathToFileURL } from "node:url";

const [pyodideDir, folder] = process.argv.slice(2);
const python = await (await import(pathToFileURL(`${pyodideDir}/pyodide.mjs`))).loadPyodide();
python.mountNodeFS("/source", folder);
python.runPython(`
  from pathlib import Path
  from py_compile import PycInvalidationMode, compile

  for source in list(Path("/source").rglob("*.py")):
      name = "/".join(source.parts[3:])
      # Level 2 drops docstrings, which are half of Flet. Pyodide's own modules read theirs.
      level = 0 if "pyodide" in name else 2
      compile(source, source.with_suffix(".pyc"), name, True, level, PycInvalidationMode.UNCHECKED_HASH)
      source.unlink()
`);
