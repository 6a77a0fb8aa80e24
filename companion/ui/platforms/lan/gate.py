"""Nothing reaches the app without a key."""

from contextvars import ContextVar
from html import escape
from time import monotonic

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from companion.i18n import best_language, translator
from companion.table.access.phones import PhoneRegistry, UsedCodeError, WrongCodeError
from companion.ui import theme
from companion.ui.session.router import HOME, PLAY

JOIN = "/join/"
MOST_WRONG_KEYS, WRONG_KEY_SECONDS = 10, 60
COOKIE_SECONDS = 365 * 24 * 3600
LANGUAGE_COOKIE = "companion-language"
"""The served page keeps the app's language here, where it outlasts the phone's key."""

PHONE: ContextVar[str] = ContextVar("phone")
"""Who is at the other end of this connection."""


class WrongKeys:
    """The wrong keys of the last minute, by address. A phone that keeps reconnecting with one old key counts once."""

    def __init__(self) -> None:
        self._tried: dict[tuple[str, int], float] = {}

    def note(self, address: str, key: str) -> None:
        self._tried.setdefault((address, hash(key)), monotonic())

    def too_many(self, address: str) -> bool:
        since = monotonic() - WRONG_KEY_SECONDS
        self._tried = {attempt: at for attempt, at in self._tried.items() if at > since}
        return sum(origin == address for origin, _ in self._tried) >= MOST_WRONG_KEYS


class KeyGate:
    """It swaps the code in a joining address for a cookie that no script can read, and then asks for that."""

    def __init__(self, app: ASGIApp, registry: PhoneRegistry, port: int) -> None:
        self.app, self.registry = app, registry
        # Browsers share cookies between ports.
        self._cookie = f"companion-{port}"
        self._wrong = WrongKeys()
        self._welcomed: set[tuple[str, str | None]] = set()
        """Phones that play on, whatever someone else at their address is trying."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or (response := self._own_response(HTTPConnection(scope))) is None:
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await response(scope, receive, send)

    def _own_response(self, request: HTTPConnection) -> Response | None:
        """The gate's answer to a request, or None to let it through."""
        address, key = request.client.host if request.client else "", request.cookies.get(self._cookie)
        phone, joining = self.registry.phone_with(key), request.scope.get("method") == "GET"
        joining = joining and request.scope["path"].startswith(JOIN)
        if self._wrong.too_many(address) and (joining or (address, phone) not in self._welcomed):
            return _page(request, "seats.gate.too_many", 429, {"retry-after": str(WRONG_KEY_SECONDS)})
        if joining:
            return self._join(request, address, key)
        if phone is None:
            if key:
                self._wrong.note(address, key)
            return _page(request, "seats.gate.no_key")
        self._welcomed.add((address, phone))
        PHONE.set(phone)
        return None

    def _join(self, request: HTTPConnection, address: str, key: str | None) -> Response:
        code = request.scope["path"].removeprefix(JOIN).strip("/ ")
        try:
            welcome = self.registry.join(code, key)
        except WrongCodeError:
            self._wrong.note(address, code)
            return _page(request, "seats.gate.wrong")
        except UsedCodeError:
            return _page(request, "seats.gate.used")
        response = RedirectResponse(PLAY + welcome.game if welcome.game else HOME, 303, _PRIVATE)
        # Strict would hold the cookie back on the way in from a camera app.
        response.set_cookie(self._cookie, welcome.key, COOKIE_SECONDS, httponly=True, samesite="lax")
        return response


_PRIVATE = {"cache-control": "no-store", "referrer-policy": "no-referrer"}


def _page(request: HTTPConnection, key: str, status: int = 403, headers: dict[str, str] | None = None) -> Response:
    asked_for = request.cookies.get(LANGUAGE_COOKIE, ""), *request.headers.get("accept-language", "").split(",")
    t = translator(best_language(tag.partition(";")[0].strip() for tag in asked_for))
    style = f"background:{theme.BACKGROUND};color:{theme.TEXT};font:1.2rem/1.5 sans-serif"
    content = (
        f'<!doctype html><html lang="{t.language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width"><title>Table Companion</title>'
        f'<body style="{style};margin:3em auto;max-width:24em;padding:1em">'
        f"<h1>Table Companion</h1><p>{escape(t(key))}</p>"
    )
    return HTMLResponse(content, status, {**_PRIVATE, **(headers or {})})
