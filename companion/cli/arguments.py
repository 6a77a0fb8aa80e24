"""The subcommands and their flags."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from companion.cli.deck import DECK_HELP, deck
from companion.cli.duel import DUEL_HELP, duel
from companion.cli.games import list_games
from companion.cli.judge import judge
from companion.cli.rules import rules
from companion.cli.serve import DEFAULT_PORT, serve
from companion.cli.simulate import simulate
from companion.engine.frozen import LONGEST_PROBLEM, brief
from companion.engine.judge import as_id
from companion.games import GAME_IDS
from companion.i18n import LANGUAGES, Translator

MOST_GAMES, MOST_QUESTS = 1_000_000, 100_000
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,100})(\.0*)?")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {brief(message, LONGEST_PROBLEM)}\n")


def _whole_number(text: str) -> int:
    if not (found := _WHOLE_NUMBER.fullmatch(text.strip())):
        raise ArgumentTypeError(f"{brief(text)!r} is not a whole number of at most 100 digits")
    return int(found[1])


def _between(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not _WHOLE_NUMBER.fullmatch(text.strip()) or not least <= _whole_number(text) <= most:
            raise ArgumentTypeError(f"{brief(text)!r} is not a whole number from {least} to {most}")
        return _whole_number(text)

    return whole_number


def _folder(text: str) -> Path:
    # A name that is too long raises the first, and the home of a user who does not exist the second.
    with suppress(OSError, RuntimeError):
        folder = Path(text).expanduser()
        if not any(path.is_file() for path in (folder, *folder.parents)):
            return folder
    raise ArgumentTypeError(f"{brief(text)!r} is not a folder")


def _address(text: str) -> str:
    try:
        if not (address := IPv4Address(text.strip())).is_unspecified:
            return str(address)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{brief(text)!r} is not an address such as 192.168.1.20")


def parse(argv: Sequence[str] | None) -> Namespace:
    # A flag given before the subcommand must not be reset by the subcommand's default.
    common = _Parser(add_help=False, argument_default=SUPPRESS)
    common.add_argument("--lang", type=as_id, choices=LANGUAGES, help="the language of the output, or of the app")
    data = _Parser(add_help=False, argument_default=SUPPRESS)
    data.add_argument("--data-dir", type=_folder, metavar="DIR", help="where games and settings are kept")
    serving = _Parser(add_help=False, argument_default=SUPPRESS)
    serving.add_argument(
        "--port", type=_between(0, 65535), metavar="N", help=f"default {DEFAULT_PORT}; 0 takes a free one"
    )
    serving.add_argument("--no-browser", action="store_true", help="do not open the browser")
    serving.add_argument("--lan", action="store_true", help="let the phones on this network join, with a key")
    serving.add_argument("--address", type=_address, metavar="IP", help="with --lan, the one address to be reached at")

    parser = _Parser(prog="companion", description="Table Companion", parents=[common, data, serving])
    commands = parser.add_subparsers(metavar="COMMAND", dest="command")

    def command(
        name: str, run: Callable[[Namespace, Translator], int], summary: str, *parents: _Parser
    ) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, parents=[common, *parents])
        sub.add_argument("--json", action="store_true", help=SUPPRESS if run in (serve, judge) else "print JSON")
        sub.set_defaults(run=run)
        return sub

    command("serve", serve, "serve the app (the default)", data, serving)
    sub = command("judge", judge, "answer rules questions given as JSON Lines")
    sub.add_argument("file", metavar="FILE", help="- for standard input")
    sub = command("rules", rules, "search a game's rules")
    sub.add_argument("queries", nargs="+", metavar="QUERY", help="one query; quote it if it has several words")
    sub.add_argument("--game", type=as_id, choices=GAME_IDS, required=True)
    sub = command("deck", deck, DECK_HELP)
    sub.add_argument("file", metavar="FILE", help="an OCTGN .o8d file or a list; - for standard input")
    sub.add_argument("--tournament", action="store_true", help="apply the restricted list")
    sub.add_argument(
        "--export", type=as_id, choices=("text", "o8d"), help="print the deck in this format, not the report"
    )
    sub = command("simulate", simulate, "play whole games with random legal choices", data)
    sub.add_argument("game", type=as_id, choices=GAME_IDS)
    sub.add_argument("--games", type=_between(1, MOST_GAMES), default=100, metavar="N")
    sub.add_argument("--seed", type=_whole_number, default=0, metavar="S")
    sub = command("duel", duel, DUEL_HELP)
    sub.add_argument("--quests", type=_between(1, MOST_QUESTS), default=50, metavar="N")
    sub.add_argument("--heroes", type=_between(2, 4), default=3, metavar="H")
    sub.add_argument("--seed", type=_whole_number, default=0, metavar="S")
    sub.add_argument("--dungeons", type=as_id, choices=("held_out", "tuning"), default="held_out")
    sub.add_argument("--thin-ranks", action="store_true", help="play with the handicap for small parties")
    command("games", list_games, "open every saved game and report on it", data)

    defaults = Namespace(
        run=serve, lang=None, data_dir=None, port=DEFAULT_PORT, no_browser=False, lan=False, address=None
    )
    args = parser.parse_args(argv, defaults)
    if args.address and not args.lan:
        parser.error("--address needs --lan")
    if args.data_dir is None and args.run is not simulate:
        args.data_dir = user_data_path("table-companion", appauthor=False)
    return args
