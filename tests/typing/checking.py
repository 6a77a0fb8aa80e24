"""Runs mypy, with the project's settings and cache, over a few lines of which some are meant to be wrong."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]


def assert_only_marked_lines_fail(source):
    """A wrong line ends with the codes of its errors, as in `# error: call-arg`. No other line may have any."""
    lines = source.splitlines()
    # One at a time, so that only the first has to fill the cache.
    with FileLock(Path(tempfile.gettempdir()) / "table-companion-mypy.lock"), tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sample.py"
        path.write_text(source, encoding="utf-8")
        run = subprocess.run([sys.executable, "-m", "mypy", path], cwd=ROOT, capture_output=True, text=True)
    errors = re.findall(r"sample\.py:(\d+): error: .*\[([\w-]+)\]$", run.stdout, re.MULTILINE)
    found = {(lines[int(number) - 1].strip(), code) for number, code in errors}
    marked = {(line.strip(), code) for line in lines for code in line.partition("# error: ")[2].split()}
    assert marked, "no line is marked as wrong"
    assert found == marked, run.stdout + run.stderr
