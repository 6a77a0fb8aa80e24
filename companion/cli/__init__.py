"""The `companion` command. docs/command-line.md describes it."""

import io
import os
import sys
from collections.abc import Sequence

from companion.cli.arguments import parse
from companion.cli.errors import UsageError
from companion.engine.frozen import LONGEST_PROBLEM, brief
from companion.i18n import best_language, translator

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every console can print a player's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = parse(argv)
    system = (os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    t = translator(args.lang or best_language([next(filter(None, system), "")]))
    try:
        status: int = args.run(args, t)
        sys.stdout.flush()
    except UsageError as error:
        print(f"companion: {t.text(error.message)}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has what it wanted, as with `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"companion: {brief(str(error.filename or ''), LONGEST_PROBLEM)}: {error.strerror}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
