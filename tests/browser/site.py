"""A static site on loopback, and a browser whose storage outlives it."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.browser.phone import QUIET, chromium_path

PATH = "/games/companion/"


def stored_steps(path=PATH):
    """A script that gives how many steps each game has in the browser's lasting storage."""
    return (
        """(async name => {
        const ask = request => new Promise(done => request.onsuccess = () => done(request.result));
        const db = await ask(indexedDB.open(name));
        const files = db.transaction("files").objectStore("files");
        const [names, entries] = await Promise.all([ask(files.getAllKeys()), ask(files.getAll())]);
        db.close();
        return entries.filter((entry, index) => /^games.*head.json$/.test(names[index]))
            .map(entry => JSON.parse(new TextDecoder().decode(entry.contents)).document[1].cursor)
            .sort((a, b) => a - b);
    })"""
        + f'("table-companion {path}")'
    )


class _Server(ThreadingHTTPServer):
    # With the usual 5, a busy machine drops connections, and a browser waits up to a minute to try again.
    request_queue_size = 128


class Site:
    def __init__(self, root, port=0):
        served = self.served = []
        held = self.held = {}

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if self.path in held:
                    held[self.path].wait(30)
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
        Thread(target=self.server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


def start_browser(playwright, profile, locale="en-GB", offline=False):
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=chromium_path(playwright),
        args=QUIET,
        viewport={"width": 390, "height": 844},
        locale=locale,
        offline=offline,
    )
