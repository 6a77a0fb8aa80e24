"""`companion judge`."""

import io
import json
import re
import sys
from argparse import Namespace
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, TextIO

from companion.cli.errors import UsageError
from companion.engine.frozen import brief, first_problem
from companion.engine.judge import as_id
from companion.games import GAME_IDS, rules_manifest
from companion.i18n import Translator

LONGEST_LINE = 100_000
"""The limit is in characters. The largest question, a map of 100 by 100 spaces, takes about a tenth of this."""
_NOT_UTF8 = re.compile(r"[\0\udc80-\udcff]")
"""Bytes that could not be decoded, or the zeros of UTF-16."""


def judge(args: Namespace, t: Translator) -> int:
    bad_lines, first = 0, ""
    with nullcontext(sys.stdin.buffer) if args.file == "-" else Path(args.file).open("rb") as file:
        text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape")
        for number, line in enumerate(_lines(text), start=1):
            if len(line) <= LONGEST_LINE and not line.strip():
                continue
            try:
                answer = _answer(_parsed(line, args.file), t)
            except UsageError as error:
                answer = {"error": t("app.cli.line", number=number, problem=error.message)}
                bad_lines, first = bad_lines + 1, first or answer["error"]
            # A program that asks through a pipe waits for each answer before its next question.
            print(json.dumps(answer), flush=True)
        text.detach()
    if bad_lines:
        raise UsageError("app.cli.bad_lines", count=bad_lines, first=first)
    return 0


def _lines(text: TextIO) -> Iterator[str]:
    """The lines of the input. Of one that is too long, only enough is held to tell that it is."""
    while line := text.readline(LONGEST_LINE + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)


def _parsed(line: str, file: str) -> object:
    if len(line) > LONGEST_LINE:
        raise UsageError("app.cli.line_too_long", limit=LONGEST_LINE)
    if _NOT_UTF8.search(line):
        raise UsageError("app.cli.not_utf8", file=file)
    try:
        # Files that were saved with a byte order mark and then joined have one at the start of each.
        return json.loads(line.removeprefix(BOM_UTF8.decode()), object_pairs_hook=_object)
    except (ValueError, RecursionError) as error:
        raise UsageError("app.cli.not_json", detail=getattr(error, "msg", str(error))) from error


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Keys are read as ids are. Of two that are the same, JSON would keep the last without a word."""
    keys = [as_id(key) for key, _ in pairs]
    for key, times in Counter(keys).most_common(1):
        if times > 1:
            raise UsageError("app.cli.key_twice", key=brief(key))
    return {key: value for key, (_, value) in zip(keys, pairs, strict=True)}


def _answer(given: object, t: Translator) -> dict[str, Any]:
    named = given.pop("ask", None) if isinstance(given, dict) else None
    ask = as_id(named) if isinstance(named, str) else ""
    game_id = ask.partition(".")[0]
    if game_id not in GAME_IDS or ask not in rules_manifest(game_id).questions():
        raise UsageError(
            "app.cli.unknown_ask", known=tuple(name for game in GAME_IDS for name in rules_manifest(game).questions())
        )
    try:
        ruling = rules_manifest(game_id).questions()[ask].model_validate(given).rule()
    except ValueError as error:
        raise UsageError("app.cli.bad_question", detail=first_problem(error)) from error
    rules = dict.fromkeys(topic for reason in ruling.reasons for topic in reason.rules)
    return {**ruling.answer, "text": " ".join(map(t.text, ruling.reasons)), "rules": list(rules)}
