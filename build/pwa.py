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

from companion.i18n import LANGUAGES, Translator, translator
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
COVER_TEXTS = (
    "insecure",
    "no_webassembly",
    "other_tab_unsaved",
    "restart",
    "silent",
    "stopped",
    "stopped_unsaved",
    "use_here_anyway",
)
OLDEST_BROWSERS = {"Safari": 16.4, "Chrome": 112, "Firefox": 114}
"""What Pyodide needs, except that Firefox ran no module in a worker before 114."""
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
    _fill_page(out / "index.html")
    _write_manifest(out)
    write_service_worker(out)


def _fill_page(page: Path) -> None:
    texts = json.dumps({code: _cover_texts(translator(code)) for code in LANGUAGES})
    filled = page.read_text(encoding="utf-8").replace("__TEXTS__", texts)
    page.write_text(filled.replace("__OLDEST__", json.dumps(OLDEST_BROWSERS)), encoding="utf-8")


def _cover_texts(t: Translator) -> dict[str, str]:
    oldest = tuple(f"{browser} {version}" for browser, version in OLDEST_BROWSERS.items())
    return {
        **{name: t(f"app.boot.{name}") for name in BOOT_TEXTS},
        **{name: t(f"offline.cover.{name}") for name in COVER_TEXTS},
        "old_browser": t("offline.cover.old_browser", browsers=oldest),
    }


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
    template = (ROOT / "build/web/sw.js").read_text(encoding="utf-8")
    (out / "sw.js").write_text(template.replace("__FILES__", json.dumps(listing)), encoding="utf-8")


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist/pwa"
    build(target)
    print(f"The offline app is in {target}")
