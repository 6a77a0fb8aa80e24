// Usage: compile.mjs PYODIDE_DIR FOLDER. Replaces every .py under FOLDER with bytecode for Pyodide's own Python.

import { pathToFileURL } from "node:url";

const [pyodideDir, folder] = process.argv.slice(2);
const python = await (await import(pathToFileURL(`${pyodideDir}/pyodide.mjs`))).loadPyodide();
python.mountNodeFS("/source", folder);
python.runPython(`
  import ast, marshal
  from importlib.util import MAGIC_NUMBER
  from pathlib import Path

  # The 12 bytes after the magic number are for checking against a source file, and there is none.
  HEADER = MAGIC_NUMBER + bytes(12)

  for source in list(Path("/source").rglob("*.py")):
      name = "/".join(source.parts[3:])
      text = source.read_bytes()
      tree = ast.parse(text, name)
      # A dataclass with no docstring makes one from its signature, which is a quarter of the time to define it.
      for node in tree.body:
          if isinstance(node, ast.ClassDef) and node.decorator_list and "pyodide" not in name:
              node.body += ast.increment_lineno(ast.parse(f"__doc__ = {node.name!r}"), node.lineno - 1).body
      # Level 2 drops docstrings, which are half of Flet. Pyodide's own modules read theirs.
      code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
      source.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))
      source.unlink()
`);
