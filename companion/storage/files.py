"""One document in one TinyDB file, written so that a crash or a full disk leaves the old one whole."""

import json
import os
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any

from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document

TABLE = "document"
DOCUMENT_ID = 1


class AtomicStorage(Storage):
    """TinyDB's own JSON storage overwrites in place."""

    def __init__(self, path: Path, backup: Path | None = None) -> None:
        self.path, self.backup = path, backup

    def read(self) -> dict[str, dict[str, Any]] | None:
        """Raises ValueError for a file that is not one of ours, so that TinyDB never writes over it."""
        try:
            tables = parse(self.path.read_bytes())
        except FileNotFoundError:
            return None
        documents = tables.get(TABLE) if isinstance(tables, dict) else None
        if not isinstance(documents, dict) or not isinstance(documents.get(str(DOCUMENT_ID)), dict):
            raise ForeignFileError
        return {TABLE: {str(DOCUMENT_ID): documents[str(DOCUMENT_ID)]}}

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(f".{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if self.backup and self.path.exists():
                self.path.replace(self.backup)
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        _sync_folder(self.path.parent)


class ForeignFileError(ValueError):
    """Well-formed JSON that this app did not write."""


def parse(content: bytes) -> Any:
    try:
        return json.loads(content)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error


def _sync_folder(folder: Path) -> None:
    # A rename is durable only once its folder is. Windows and some file systems cannot sync one.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def read_document(path: Path) -> dict[str, Any] | None:
    document = TinyDB(path, storage=AtomicStorage).table(TABLE).get(doc_id=DOCUMENT_ID)
    return dict(document) if isinstance(document, Document) else None


def write_document(path: Path, document: dict[str, Any], backup: Path | None = None) -> None:
    table = TinyDB(path, backup, storage=AtomicStorage).table(TABLE)
    # `upsert` would write a new file twice, the first time with no document in it.
    if path.exists():
        table.update(document, doc_ids=[DOCUMENT_ID])
    else:
        table.insert(Document(document, DOCUMENT_ID))


def set_aside(path: Path) -> None:
    """Keep a file that could not be read under another name, before its name is used again."""
    if path.exists():
        path.replace(path.with_suffix(f".unreadable-{token_hex(3)}.json"))
