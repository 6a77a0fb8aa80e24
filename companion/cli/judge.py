"""`companion judge`."""

import io
import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from companion.cli.errors import UsageError
from companion.engine.records import first_problem
from companion.games import GAME_IDS, load_questions
from companion.i18n import Translator


def judge(args: Namespace, t: Translator) -> int:
    content = sys.stdin.buffer.read() if args.file == "-" else Path(args.file).read_bytes()
    try:
        lines = list(io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        raise UsageError("app.cli.not_utf8", file=args.file) from error
    bad_lines = []
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            answer = _answer(line, t)
        except UsageError as error:
            answer = {"error": t("app.cli.line", number=number, problem=error.message)}
            bad_lines.append(answer["error"])
        print(json.dumps(answer))
    if bad_lines:
        raise UsageError("app.cli.bad_lines", count=len(bad_lines), first=bad_lines[0])
    return 0


def _answer(line: str, t: Translator) -> dict[str, Any]:
    try:
        given = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise UsageError("app.cli.not_json", detail=getattr(error, "msg", str(error))) from error
    ask = str(given.pop("ask", "")) if isinstance(given, dict) else ""
    game_id = ask.partition(".")[0]
    if game_id not in GAME_IDS or ask not in load_questions(game_id):
        raise UsageError("app.cli.unknown_ask", known=tuple(name for game in GAME_IDS for name in load_questions(game)))
    try:
        ruling = load_questions(game_id)[ask].model_validate(given).rule()
    except ValueError as error:
        raise UsageError("app.cli.bad_question", detail=first_problem(error)) from error
    rules = dict.fromkeys(topic for reason in ruling.reasons for topic in reason.rules)
    return {**ruling.answer, "text": " ".join(map(t.text, ruling.reasons)), "rules": list(rules)}
