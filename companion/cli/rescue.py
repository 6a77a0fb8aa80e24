"""The last chance for what the data folder has refused, as the server stops."""

from collections import deque
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, gettempdir

from companion.engine.messages import Message, message
from companion.storage.format import SaveError
from companion.table.backup import Backup
from companion.table.library import Library
from companion.table.listings import listing_of


def rescue_unsaved(library: Library) -> Message | None:
    """Try once more to save. If the folder still refuses, a backup goes elsewhere, and the message says where."""
    library.pending.retry()
    if not (problem := library.pending.problem):
        return None
    reason = problem.args["reason"]
    backup = Backup(library, [listing_of(open_match.match, open_match.folder) for open_match in library.unsaved])
    with suppress(SaveError):
        deque(backup.run(), maxlen=0)
        # The temporary folder comes last, since a restart of the computer may empty it.
        for folder in (Path.home, gettempdir):
            with suppress(OSError, RuntimeError):
                file = _write(backup.content, folder())
                return message("app.cli.rescued", reason=reason, file=file)
    return message("app.cli.not_saved", reason=reason)


def _write(content: bytes, folder: Path | str) -> str:
    with NamedTemporaryFile(prefix="table-companion-unsaved-", suffix=".zip", dir=folder, delete=False) as file:
        try:
            file.write(content)
            file.flush()
        except OSError:
            Path(file.name).unlink()
            raise
    return file.name
