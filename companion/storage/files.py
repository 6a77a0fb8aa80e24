"""One document in one TinyDB file, written so that a crash or a full disk leaves the old one whole."""

import json
import os
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, cast

from pydantic_core import from_json, to_json
from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document

TABLE = "document"
DOCUMENT_ID = 1


class AtomicStorage(Storage):
    """TinyDB's own JSON storage overwrites in place."""

    def __init__(self, path: Path, backup: Path | None = None) -> None:
        self.path, self.backup = path, backup
        self.content = b""
        """The bytes last read or written."""

    def read(self) -> dict[str, dict[str, Any]] | None:
        """Raises ValueError for a file that is not one of ours."""
        try:
            self.content = self.path.read_bytes()
        except FileNotFoundError:
            return None
        tables = parse(self.content)
        documents = tables.get(TABLE) if isinstance(tables, dict) else None
        if not isinstance(documents, dict) or not isinstance(documents.get(str(DOCUMENT_ID)), dict):
            raise ForeignFileError
        return {TABLE: {str(DOCUMENT_ID): documents[str(DOCUMENT_ID)]}}

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        self.content = to_json(data)
        make_folder(self.path.parent)
        draft = self.path.with_suffix(f".{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(self.content)
                file.flush()
                os.fsync(file.fileno())
            if self.backup and self.path.exists():
                self.path.replace(self.backup)
            draft.replace(self.path)
        except BaseException:
            discard(draft)
            raise
        _sync_folder(self.path.parent)


class ReplacingStorage(AtomicStorage):
    """TinyDB reads a file before each write, which is wasted on a document that is replaced whole."""

    def read(self) -> None:
        return None


class ForeignFileError(ValueError):
    """Well-formed JSON that this app did not write."""


class NestingError(ValueError):
    """JSON too deep for the parser."""


def parse(content: bytes) -> Any:
    """Unlike the standard parser, this one refuses half a surrogate pair, which could never be written again."""
    try:
        return from_json(content.decode(json.detect_encoding(content)))
    except ValueError as error:
        if str(error).startswith("recursion limit"):
            raise NestingError from error
        raise


def cause_of(error: OSError) -> str:
    """The system's own words, without the number and the path."""
    return error.strerror or str(error)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        _sync_folder(folder.parent)


def _sync_folder(folder: Path) -> None:
    # A rename is durable only once its folder is. Windows and some file systems cannot sync one.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def read_file(path: Path) -> tuple[dict[str, Any] | None, bytes]:
    """The document, and its bytes, by which a later change to the file is noticed without parsing it."""
    database = TinyDB(path, storage=AtomicStorage)
    document = database.table(TABLE).get(doc_id=DOCUMENT_ID)
    return dict(document) if isinstance(document, Document) else None, cast(AtomicStorage, database.storage).content


def read_document(path: Path) -> dict[str, Any] | None:
    return read_file(path)[0]


def write_document(path: Path, document: dict[str, Any], backup: Path | None = None) -> bytes:
    """Returns the bytes written. Whatever was there is replaced, so set aside first what could not be read."""
    database = TinyDB(path, backup, storage=ReplacingStorage)
    database.table(TABLE).insert(Document(document, DOCUMENT_ID))
    return cast(AtomicStorage, database.storage).content


def discard(*paths: Path) -> None:
    """Tidying up, which must not turn a save that worked into an error, or hide why one failed."""
    for path in paths:
        with suppress(OSError):
            path.unlink()


def set_aside(path: Path) -> None:
    """Keep a file that could not be read under another name, before its name is used again."""
    if path.exists():
        path.replace(path.with_suffix(f".unreadable-{token_hex(3)}.json"))
