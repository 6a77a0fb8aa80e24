"""The Python side of the offline app: the standard library, the dependencies and the app, as bytecode."""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from generate import ROOT, copy_app

CACHE = ROOT / "dist/cache"
COMPILER = ROOT / "build/web/compile.mjs"
FLET = ("flet", "msgpack", "repath", "six")
PYDANTIC = ("pydantic", "pydantic-core", "annotated-types", "typing-extensions", "typing-inspection")
PURE = ("charset-normalizer",)
"""These have a compiled wheel too, but the app unpacks its libraries at every start, and the plain one is smaller."""
# encodings/cp1252.py stays, for deck lists saved on Windows.
UNUSED = {
    "stdlib": (
        "_pyrepl asyncio/__main__.py asyncio/windows_*.py bdb.py cProfile.py curses dbm doctest.py encodings/big5*.py "
        "encodings/cp[02-35-9]*.py encodings/cp1[01]*.py encodings/cp125[013-9].py encodings/euc*.py "
        "encodings/gb*.py encodings/iso2022*.py encodings/mac*.py encodings/shift*.py "
        "ftplib.py imaplib.py mailbox.py multiprocessing optparse.py pdb.py "
        "pickletools.py poplib.py profile.py pstats.py pydoc.py pydoc_data smtplib.py unittest wave.py wsgiref xmlrpc"
    ),
    "site": "bin flet/testing pydantic/v1 pydantic/mypy.py tinydb/mypy_plugin.py **/*.pyi **/*.dist-info/RECORD",
}
# The rest is some thirty other languages, and an __init__.py that imports them all.
SNOWBALL = ("among", "basestemmer", "english_stemmer", "italian_stemmer", "romanian_stemmer")


@dataclass(frozen=True)
class Program:
    main: str
    """The source of a module with a `run(bridge)` function."""
    requirements: tuple[str, ...]
    copy_sources: Callable[[Path], None] = lambda folder: None


APP = Program(
    "from companion.ui.platforms.offline import run\n",
    (*FLET, *PYDANTIC, "charset-normalizer", "defusedxml", "snowballstemmer", "tinydb"),
    copy_app,
)


def bundle(program: Program, pyodide: Path, out: Path) -> None:
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    (out / "pyodide/pyodide-lock.json").write_text(json.dumps({"info": lock["info"], "packages": {}}))
    libraries = _libraries(program.requirements, pyodide, lock["info"])
    with tempfile.TemporaryDirectory() as folder:
        app = Path(folder, "app")
        app.mkdir()
        program.copy_sources(app)
        (app / "main.py").write_text(program.main)
        _compile(app.parent, pyodide)
        _pack(app, out / "app.pack")
    shutil.copyfile(libraries / "stdlib.zip", out / "pyodide/python_stdlib.zip")
    shutil.copyfile(libraries / "site.pack", out / "libraries.pack")


def _libraries(requirements: Iterable[str], pyodide: Path, target: dict[str, str]) -> Path:
    """At the versions that the tests ran with. Kept between builds, since they take most of the time."""
    pins = [f"{name}=={version(name)}" for name in requirements]
    recipe = repr((pins, target, Path(__file__).read_text("utf-8"), COMPILER.read_text("utf-8")))
    cached = CACHE / hashlib.sha256(recipe.encode()).hexdigest()[:16]
    if cached.exists():
        return cached
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        folder = Path(scratch, "libraries")
        shutil.unpack_archive(pyodide / "python_stdlib.zip", folder / "stdlib")
        # Without --no-deps, pip would pick dependencies for this machine and not for the browser.
        pip = [sys.executable, "-m", "pip", "install", "-qq", "--no-deps", "--no-compile", "--only-binary=:all:"]
        pip += ["--python-version", target["python"], "--target", str(folder / "site")]
        pure = [pin for pin in pins if pin.partition("==")[0] in PURE]
        others = [pin for pin in pins if pin not in pure]
        for platform, wanted in ((f"pyemscripten_{target['abi_version']}_wasm32", others), ("any", pure)):
            if wanted:
                subprocess.run([*pip, "--platform", platform, *wanted], check=True)
        for part, patterns in UNUSED.items():
            for path in {path for pattern in patterns.split() for path in (folder / part).glob(pattern)}:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        for path in list(folder.glob("site/snowballstemmer/*.py")):
            if path.stem not in SNOWBALL:
                path.unlink()
        _compile(folder, pyodide)
        packed = Path(scratch, "packed")
        packed.mkdir()
        _zip(folder / "stdlib", packed / "stdlib.zip")
        _pack(folder / "site", packed / "site.pack")
        # Another build may have got there first.
        if not cached.exists():
            packed.rename(cached)
    return cached


def _compile(folder: Path, pyodide: Path) -> None:
    """Bytecode must come from the Python that will run it, so Pyodide makes it, under Playwright's node."""
    node = next(Path(str(files("playwright") / "driver")).glob("node*"))
    subprocess.run([node, COMPILER, pyodide, folder], check=True)


def _contents(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Sorted, so that the same input gives the same bytes and an update downloads only what has changed.

    A folder's name ends with a slash.
    """
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        yield (f"{name}/", b"") if path.is_dir() else (name, path.read_bytes())


def _zip(folder: Path, target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in _contents(folder):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def _pack(folder: Path, target: Path) -> None:
    """For web/pack.js: one line of JSON with each file's name and size, and then the files, all gzipped."""
    contents = dict(_contents(folder))
    index = json.dumps([(name, len(content)) for name, content in contents.items()])
    target.write_bytes(gzip.compress(b"".join([index.encode(), b"\n", *contents.values()]), 6, mtime=0))
