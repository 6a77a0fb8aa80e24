"""Three browser engines behind the same few calls. Each keeps its storage in a folder, so that it can be restarted."""

import itertools
import json
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Error
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.browser.phone import QUIET, chromium_path

# WebKit has taken two minutes to start the offline app on a very busy machine.
PATIENCE_SECONDS = 400
WIDTH, HEIGHT = 390, 844
STARTING = (OSError, HTTPException, WebSocketException)


class PageError(Exception):
    """The script failed, or its page went away under it."""


def eventually(attempt, wanted, passing=PageError):
    """The first true answer. `wanted` describes it, and is called only when time has run out."""
    deadline, error = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < deadline:
        try:
            if answer := attempt():
                return answer
        except passing as latest:
            error = latest
        time.sleep(0.25)
    raise AssertionError(f"Waited in vain for {wanted()}") from error


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Program:
    """With a home of its own, and in a process group of its own, so that its children end with it."""

    def __init__(self, command, home, **environment):
        self._sockets = ExitStack()
        home.mkdir(parents=True, exist_ok=True)
        # With the locale C, WebKit gives Flutter a language tag that it cannot read.
        environment |= {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "en_GB.UTF-8"}
        with (home / "log.txt").open("a") as log:
            self.process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)

    def connect(self, address):
        return self._sockets.enter_context(connect(address, proxy=None, max_size=None, ping_interval=None))

    def end(self, grace=0):
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(grace)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._sockets.close()


class Chromium:
    def __init__(self, profile, playwright):
        self._context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium_path(playwright),
            args=[flag for flag in QUIET if "resolver" not in flag],
            viewport={"width": WIDTH, "height": HEIGHT},
            locale="en-GB",
        )
        self._page = self._context.pages[0]

    def go(self, url):
        self._page.goto(url, wait_until="commit", timeout=1000 * PATIENCE_SECONDS)

    def ask(self, expression):
        try:
            return self._page.evaluate(expression)
        except Error as error:
            raise PageError(error) from error

    def click(self, x, y):
        self._page.mouse.click(x, y)

    def quit(self):
        self._context.close()


class Firefox:
    """Over WebDriver BiDi, which it speaks by itself."""

    def __init__(self, profile):
        port, self._ids = free_port(), itertools.count(1)
        command = ["firefox-esr", "--headless", "--no-remote", "--profile", profile, f"--remote-debugging-port={port}"]
        self._program = Program(command, profile)
        try:
            address = f"ws://127.0.0.1:{port}/session"
            self._socket = eventually(lambda: self._program.connect(address), lambda: "Firefox to start", STARTING)
            self._call("session.new", capabilities={})
            self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]
            self._call("browsingContext.setViewport", context=self._tab, viewport={"width": WIDTH, "height": HEIGHT})
        except BaseException:
            self._program.end()
            raise

    def _call(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != id:
            pass
        if reply["type"] == "error":
            raise PageError(reply["message"])
        return reply["result"]

    def go(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="none")

    def ask(self, expression):
        script = f"Promise.resolve({expression}).then(value => JSON.stringify(value ?? null))"
        reply = self._call("script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True)
        if reply["type"] == "exception":
            raise PageError(reply["exceptionDetails"]["text"])
        return json.loads(reply["result"]["value"])

    def click(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", "x": x, "y": y}, *press]}
        self._call("input.performActions", context=self._tab, actions=[mouse])

    def quit(self):
        try:
            with suppress(WebSocketException):
                self._call("browser.close")
        finally:
            self._program.end(grace=30)


class WebKit:
    """Over its inspector, since under WebDriver it forgets its storage when it closes."""

    def __init__(self, profile, display):
        port, self._ids, self._display = free_port(), itertools.count(1), display
        (browser,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        self._program = Program(
            [browser, f"--geometry={WIDTH}x{HEIGHT}", "about:blank"],
            profile,
            DISPLAY=display,
            LIBGL_ALWAYS_SOFTWARE="1",
            NO_AT_BRIDGE="1",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            WEBKIT_INSPECTOR_HTTP_SERVER=f"127.0.0.1:{port}",
        )
        try:
            self._socket = eventually(lambda: self._inspect(port), lambda: "WebKit to start", STARTING)
            self._target = None
            while not self._target:
                self._receive()
        except BaseException:
            self._program.end()
            raise

    def _inspect(self, port):
        listing = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS).read()
        page = re.search(r"/socket/\d+/\d+/WebPage", listing.decode())
        return page and self._program.connect(f"ws://127.0.0.1:{port}{page[0]}")

    def _receive(self):
        """The page's own message, if this is one. Going to another site moves the page to a new target."""
        message = json.loads(self._socket.recv(PATIENCE_SECONDS))
        method, params = message.get("method"), message.get("params")
        if method == "Target.dispatchMessageFromTarget":
            return json.loads(params["message"])
        if method == "Target.targetCreated" and params["targetInfo"]["type"] == "page":
            self._target = self._target or params["targetInfo"]["targetId"]
        elif method == "Target.didCommitProvisionalTarget":
            self._target = params["newTargetId"]
        return message

    def _call(self, method, **params):
        id, target = next(self._ids), self._target
        inner = {"targetId": target, "message": json.dumps({"id": id, "method": method, "params": params})}
        self._socket.send(json.dumps({"id": id, "method": "Target.sendMessageToTarget", "params": inner}))
        while self._target == target:
            reply = self._receive()
            if reply.get("id") == id and (reply.get("error") or reply["result"]):
                if reply.get("error") or reply["result"].get("wasThrown"):
                    raise PageError(reply)
                return reply["result"]["result"]
        raise PageError("The page has gone")

    def go(self, url):
        with suppress(PageError):
            self._call("Runtime.evaluate", expression=f"location.href = {json.dumps(url)}")

    def ask(self, expression):
        promise = self._call("Runtime.evaluate", expression=f"Promise.resolve({expression})")
        return self._call("Runtime.awaitPromise", promiseObjectId=promise["objectId"], returnByValue=True).get("value")

    def click(self, x, y):
        # With no window manager the window is at the screen's corner, and its toolbar is above the page.
        toolbar = self.ask("outerHeight - innerHeight")
        command = ["xdotool", "mousemove", str(x), str(y + toolbar), "click", "1"]
        subprocess.run(command, env={**os.environ, "DISPLAY": self._display}, check=True)

    def quit(self):
        self._program.end()
