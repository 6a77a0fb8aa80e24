"""Build the offline web app: `python build/pwa.py [OUT_DIR]`. It works under any path of an https site."""

import base64
import hashlib
import json
import mimetypes
import re
import shutil
import sys
from importlib.resources import files
from pathlib import Path

from generate import ASSETS, ROOT, generate
from pyodide_bundle import APP, Program, bundle

from companion.i18n import LANGUAGES, translator
from companion.ui.theme import FONTS

CLIENT = Path(str(files("flet_web") / "web"))
CLIENT_FILES = (
    "main.dart.js",
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "assets/AssetManifest.bin.json",
    "assets/NOTICES",
    "assets/fonts/MaterialIcons-Regular.otf",
    "assets/fonts/roboto.woff2",
    "assets/packages/wakelock_plus/assets/no_sleep.js",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
)
BOOT_TEXTS = ("downloading", "starting", "other_tab", "use_here", "failed", "retry")
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


def build(out: Path, program: Program = APP) -> None:
    generate()
    if out.exists() and any(out.iterdir()) and not (out / "worker.js").exists():
        sys.exit(f"{out} holds something other than an earlier build")
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(ROOT / "build/web", out, ignore=shutil.ignore_patterns("compile.mjs", "sw.js"))
    shutil.copytree(ASSETS, out, dirs_exist_ok=True, ignore=shutil.ignore_patterns("index.html"))
    _copy_client(out)
    bundle(program, CLIENT / "pyodide", out)
    texts = {code: {name: translator(code)(f"app.boot.{name}") for name in BOOT_TEXTS} for code in LANGUAGES}
    page = out / "index.html"
    page.write_text(page.read_text().replace("__TEXTS__", json.dumps(texts)))
    _write_manifest(out)
    write_service_worker(out)


def _copy_client(out: Path) -> None:
    for name in CLIENT_FILES:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(CLIENT / name, out / name)
    # Flutter loads every font in this list before its first frame, and Flet's has 21 that the app never uses.
    fonts = {"MaterialIcons": "fonts/MaterialIcons-Regular.otf", "Roboto": "fonts/roboto.woff2"}
    fonts |= {family: f"../{path}" for family, path in FONTS.items()}
    manifest = [{"family": family, "fonts": [{"asset": asset}]} for family, asset in fonts.items()]
    (out / "assets/FontManifest.json").write_text(json.dumps(manifest))
    bootstrap = (CLIENT / "flutter_bootstrap.js").read_text(encoding="utf-8")
    # Flutter's own service worker would replace ours. One CanvasKit serves every browser, and saves 2 MB.
    bootstrap = _patched(bootstrap, r"serviceWorkerSettings: \{\s*serviceWorkerVersion:.*?\},", "")
    bootstrap = _patched(bootstrap, r"var flutterConfig = \{", 'var flutterConfig = { canvasKitVariant: "full",')
    (out / "flutter_bootstrap.js").write_text(bootstrap, encoding="utf-8")


def _patched(text: str, pattern: str, replacement: str) -> str:
    patched, count = re.subn(pattern, replacement, text, flags=re.DOTALL)
    if count != 1:
        sys.exit(f"Flet's client has changed: {pattern} matches {count} times")
    return patched


def _write_manifest(out: Path) -> None:
    icons = [
        {"src": f"icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Table Companion",
        "short_name": "Companion",
        "description": translator("en")("app.boot.description"),
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": "#0D1114",
        "theme_color": "#0F2B2B",
        "icons": icons,
    }
    (out / "manifest.json").write_text(json.dumps(manifest, indent=2))


def write_service_worker(out: Path) -> None:
    """It lists every file by its hash, so any change to the site is a new version."""
    listing = {
        path.relative_to(out).as_posix(): {
            "hash": base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode(),
            "size": path.stat().st_size,
            "type": TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream",
        }
        for path in sorted(out.rglob("*"))
        if path.is_file() and path.name != "sw.js"
    }
    template = (ROOT / "build/web/sw.js").read_text()
    (out / "sw.js").write_text(template.replace("__FILES__", json.dumps(listing)))


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist/pwa"
    build(target)
    print(f"The offline app is in {target}")
