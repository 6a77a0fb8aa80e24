"""`companion serve`."""

import errno
import socket
import sys
import webbrowser
from argparse import Namespace
from ipaddress import IPv4Address, IPv4Network
from threading import Thread

import ifaddr

from companion.cli.errors import UsageError
from companion.cli.ownership import Ownership
from companion.cli.rescue import rescue_unsaved
from companion.cli.stopping import Stopping
from companion.i18n import Translator
from companion.storage.keys import KeyFile
from companion.table.access.phones import PhoneRegistry
from companion.table.library import Library

DEFAULT_PORT = 8550
HOST, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
HOME_NETWORKS = IPv4Network("192.168.0.0/16")


def serve(args: Namespace, t: Translator) -> int:
    # The folder comes before the port, so that a second start is told where the first is serving.
    with Ownership(args.data_dir) as owner, Stopping() as stopping:
        listener = _listen(args.address or (EVERY_ADDRESS if args.lan else HOST), args.port)
        library = Library(args.data_dir, claim=owner.claim)
        try:
            (_serve_lan if args.lan else _serve_here)(args, t, listener, library, owner)
        finally:
            stopping.under_way = True
            if loss := rescue_unsaved(library):
                print(f"companion: {t.text(loss)}", file=sys.stderr, flush=True)
                sys.exit(2)
    return 0


def _serve_here(args: Namespace, t: Translator, listener: socket.socket, library: Library, owner: Ownership) -> None:
    owner.announce(address := f"http://{HOST}:{listener.getsockname()[1]}")
    # Flet takes seconds to import, and no other subcommand needs it.
    from companion.ui.platforms.asgi import run_server

    print(t("app.cli.serving", address=address, folder=str(args.data_dir)), flush=True)
    _open_browser(args, address)
    run_server(listener, library, args.lang)


def _serve_lan(args: Namespace, t: Translator, listener: socket.socket, library: Library, owner: Ownership) -> None:
    import segno

    from companion.ui.platforms.asgi import run_lan_server
    from companion.ui.platforms.lan.gate import JOIN

    keys, port = KeyFile(args.data_dir), listener.getsockname()[1]
    registry = PhoneRegistry(keys, library.pending)
    best, *others = [args.address] if args.address else local_addresses() or [HOST]
    owner.announce(f"http://{best}:{port}")
    joining = f"{port}{JOIN}{registry.host_code}"
    print(t("seats.cli.serving", address=f"http://{best}:{joining}", folder=str(args.data_dir)))
    # Half blocks make the smaller code, but some consoles' encodings lack them. The larger one is colours and spaces.
    segno.make(f"http://{best}:{joining}").terminal(compact=sys.stdout.encoding.lower().startswith("utf"))
    print(t("seats.cli.plain_http"))
    if others:
        print(t("seats.cli.other_addresses", addresses=tuple(others)))
    if best == HOST:
        print(t("seats.cli.no_network"))
    if keys.was_unreadable:
        print(t("seats.cli.keys_unreadable"))
    sys.stdout.flush()
    _open_browser(args, f"http://{args.address or HOST}:{joining}")
    run_lan_server(listener, library, args.lang, registry, f"http://{best}:{port}")


def local_addresses() -> list[str]:
    """This computer's addresses, a home router's first. Containers and VPNs mostly use the other private ranges."""
    found = (IPv4Address(one.ip) for adapter in ifaddr.get_adapters() for one in adapter.ips if one.is_IPv4)
    usable = dict.fromkeys(ip for ip in found if not (ip.is_loopback or ip.is_link_local))
    return [str(ip) for ip in sorted(usable, key=lambda ip: (not ip.is_private, ip not in HOME_NETWORKS, ip))]


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise UsageError("seats.cli.not_this_machine", address=address) from error
        key = "app.cli.port_in_use" if error.errno == errno.EADDRINUSE else "app.cli.port_refused"
        raise UsageError(key, port=port) from error


def _open_browser(args: Namespace, address: str) -> None:
    if not args.no_browser:
        # With some browsers, opening returns only when they close.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
