"""What every `WarmServer` starts from. Never import this in a test, since it switches the guard against taps off."""

import gc
import pkgutil
import sys
from importlib import import_module

from companion.ui.widgets import taps

# Before the rest of the app, which imports these by name.
taps.SETTLE_SECONDS = taps.DOUBLE_TAP_SECONDS = taps.REPEAT_SECONDS = 0


def serve(arguments, beat_seconds):
    from companion.cli import main
    from companion.ui.platforms import link

    link.BEAT_SECONDS = beat_seconds or link.BEAT_SECONDS
    sys.exit(main(arguments))


def _import_the_app():
    for name in ("companion.cli.serve", "companion.ui.platforms.asgi"):
        import_module(name)
    games = import_module("companion.ui.games")
    for module in pkgutil.walk_packages(games.__path__, "companion.ui.games."):
        import_module(module.name)


_import_the_app()
# Or each server's first collection would copy every page of memory that it shares with the others.
gc.freeze()
