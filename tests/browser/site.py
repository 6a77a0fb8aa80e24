"""A static site on loopback, and a browser whose storage outlives it."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.browser.phone import QUIET, chromium_path

PATH = "/games/companion/"


_OPEN = """const ask = request => new Promise(done => request.onsuccess = () => done(request.result));
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const db = await ask(opening);"""


def _stored_documents(pattern, path):
    return f"""(async name => {{
        {_OPEN}
        const files = db.transaction("files").objectStore("files");
        const [names, entries] = await Promise.all([ask(files.getAllKeys()), ask(files.getAll())]);
        db.close();
        return entries.filter((entry, index) => /{pattern}/.test(names[index]))
            .map(entry => JSON.parse(new TextDecoder().decode(entry.contents)).document[1]);
    }})("table-companion {path}")"""


def stored_steps(path=PATH):
    """A script that gives how many steps each game has in the browser's lasting storage."""
    heads = _stored_documents("^games.*head.json$", path)
    return f"{heads}.then(heads => heads.map(head => head.cursor).sort((a, b) => a - b))"


def stored_note(page, path=PATH):
    """What the browser's lasting storage says of the game that the next start will open, or None."""
    return next(iter(page.evaluate(_stored_documents("^last-game.json$", path))), None)


def store_folder(page, folder, path=PATH):
    """Puts a data folder's files in the browser's lasting storage. The page must be on the site, and not the app."""
    files = {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in folder.rglob("*.json")}
    page.evaluate(
        f"""async ([name, files]) => {{
            {_OPEN}
            const writing = db.transaction("files", "readwrite");
            const entry = text => ({{ timestamp: new Date(), contents: new TextEncoder().encode(text) }});
            Object.entries(files).forEach(([path, text]) => writing.objectStore("files").put(entry(text), path));
            await new Promise(done => writing.oncomplete = done);
            db.close();
        }}""",
        [f"table-companion {path}", files],
    )


class _Server(ThreadingHTTPServer):
    # With the usual 5, a busy machine drops connections, and a browser waits up to a minute to try again.
    request_queue_size = 128


class Site:
    def __init__(self, root, port=0):
        served = self.served = []
        held = self.held = {}
        asked = self.asked_for_held = set()

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if self.path in held:
                    asked.add(self.path)
                    held[self.path].wait(60)
                super().do_GET()

            def end_headers(self):
                # Or the browser's own cache could pass for an installed app.
                self.send_header("Cache-Control", "no-cache")
                super().end_headers()

            def log_request(self, code="-", size="-"):
                served.append((self.path, int(code)))

            def log_message(self, *args):
                pass

        self.server = _Server(("127.0.0.1", port), partial(Handler, directory=root))
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        Thread(target=self.server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


def start_browser(playwright, profile, locale="en-GB", offline=False, **options):
    options = {"executable_path": chromium_path(playwright), "args": QUIET, **options}
    return playwright.chromium.launch_persistent_context(
        profile, viewport={"width": 390, "height": 844}, locale=locale, offline=offline, **options
    )
