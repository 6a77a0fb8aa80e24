"""`companion serve`."""

import errno
import socket
import webbrowser
from argparse import Namespace
from threading import Thread

from companion.cli.errors import UsageError
from companion.i18n import Translator
from companion.table.library import Library

DEFAULT_PORT = 8550
HOST = "127.0.0.1"


def serve(args: Namespace, t: Translator) -> int:
    try:
        listener = socket.create_server((HOST, args.port))
    except OSError as error:
        key = "app.cli.port_in_use" if error.errno == errno.EADDRINUSE else "app.cli.port_refused"
        raise UsageError(key, port=args.port) from error
    # Flet takes seconds to import, and no other subcommand needs it.
    from companion.ui.server import run_server

    address = f"http://{HOST}:{listener.getsockname()[1]}"
    print(t("app.cli.serving", address=address, folder=str(args.data_dir)), flush=True)
    if not args.no_browser:
        # With some browsers, opening returns only when they close.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    run_server(listener, Library(args.data_dir), args.lang)
    return 0
