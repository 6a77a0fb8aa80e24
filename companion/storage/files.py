"""One document in one TinyDB file, written so that a crash or a full disk leaves the old one whole."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any
from zlib import crc32

from pydantic_core import from_json, to_json
from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document

TABLE = "document"
DOCUMENT_ID = 1
CHECKSUM = "checksum"


class AtomicStorage(Storage):
    """TinyDB's own JSON storage overwrites in place."""

    def __init__(self, path: Path, backup: Path | None = None) -> None:
        self.path, self.backup = path, backup

    def read(self) -> dict[str, dict[str, Any]] | None:
        """Raises ValueError for a file that is not one of ours."""
        try:
            return {TABLE: {str(DOCUMENT_ID): _document_in(parse(self.path.read_bytes()))}}
        except FileNotFoundError:
            return None

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        make_folder(self.path.parent)
        draft, copy = self.path.with_suffix(".tmp"), self.path.with_suffix(".old.tmp")
        try:
            with draft.open("wb") as file:
                file.write(to_json(data))
                file.flush()
                os.fsync(file.fileno())
            if self.backup and self.path.exists():
                # Copied, not moved, so that a program which reads beside this one never finds the file gone.
                shutil.copyfile(self.path, copy)
                copy.replace(self.backup)
            draft.replace(self.path)
        except BaseException:
            discard(draft, copy)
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


def _document_in(tables: Any) -> dict[str, Any]:
    documents = tables.get(TABLE) if isinstance(tables, dict) else None
    document = documents.get(str(DOCUMENT_ID)) if isinstance(documents, dict) else None
    if not isinstance(document, dict):
        raise ForeignFileError
    return document


def with_checksum(document: dict[str, Any]) -> dict[str, Any]:
    return {**document, CHECKSUM: crc32(to_json(document))}


def checked(document: dict[str, Any] | None) -> dict[str, Any]:
    """The document without its checksum, which format 1 lacks. Raises ValueError if it is missing or has changed."""
    if document is None:
        raise ValueError("no such file")
    rest = {key: value for key, value in document.items() if key != CHECKSUM}
    if CHECKSUM in document and document[CHECKSUM] != crc32(to_json(rest)):
        raise ValueError("the file has changed since it was written")
    return rest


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


def read_document(path: Path) -> dict[str, Any] | None:
    document = TinyDB(path, storage=AtomicStorage).table(TABLE).get(doc_id=DOCUMENT_ID)
    return dict(document) if isinstance(document, Document) else None


def salvage_document(path: Path) -> dict[str, Any]:
    """What stands before the first fault in a file."""
    with suppress(ValueError, OSError, RecursionError):
        text = path.read_text("utf-8-sig", errors="replace")
        try:
            json.loads(text)
        except json.JSONDecodeError as fault:
            text = text[: fault.pos]
        return _document_in(from_json(text, allow_partial=True))
    return {}


def write_document(path: Path, document: dict[str, Any], backup: Path | None = None) -> None:
    """Whatever was there is replaced, so set aside first what could not be read."""
    TinyDB(path, backup, storage=ReplacingStorage).table(TABLE).insert(Document(document, DOCUMENT_ID))


def discard(*paths: Path) -> None:
    """Tidying up, which must not turn a save that worked into an error, or hide why one failed."""
    for path in paths:
        with suppress(OSError):
            path.unlink()


def set_aside(path: Path) -> None:
    """Keep a file that could not be read under another name, before its name is used again."""
    if path.exists():
        path.replace(path.with_suffix(f".unreadable-{token_hex(3)}.json"))
