"""A static site on loopback, and a browser whose storage outlives it."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.browser.phone import QUIET, chromium_path


class Site:
    def __init__(self, root, port=0):
        served = self.served = []
        held = self.held = {}

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if self.path in held:
                    held[self.path].wait(30)
                super().do_GET()

            def log_request(self, code="-", size="-"):
                served.append((self.path, int(code)))

            def log_message(self, *args):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=root))
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        Thread(target=self.server.serve_forever, daemon=True).start()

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
