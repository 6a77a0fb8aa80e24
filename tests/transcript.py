"""A whole game as readable text. Its lines that start with `>` are the input, and all the others follow from them.

After a change that is meant to alter play, `python -m tests.transcript` writes the files again for the diff to be read.
"""

import json
from pathlib import Path
from random import Random

from companion.engine.match import Match
from companion.engine.prompts import Chance
from companion.games import load_game
from companion.i18n import translator
from tests.sampling import sample_setup

FILES = sorted(Path(__file__).with_name("transcripts").glob("*.txt"))
english = translator("en")


def replayed(text):
    """The first input names the game, the seed and the set-up. Each later one is a command, which may be refused."""
    opening, *commands = [json.loads(line[2:]) for line in text.splitlines() if line.startswith("> ")]
    game = load_game(opening["game"])
    setup = type(sample_setup(game, Random(0))).model_validate(opening["setup"])
    match = Match.begin(game, setup, opening["seed"])
    lines = [_input(opening), *_said(match.opening), *_position(match)]
    for command in commands:
        lines += ("", _input(command))
        if refusal := match.submit(game.commands.validate_python(command), match.revision):
            lines.append(f"{'Forbidden' if refusal.overrulable else 'Impossible'}: {english.text(refusal.reason)}")
        else:
            lines += (*_said(match.history[match.history.cursor - 1].narration), *_position(match))
    return "\n".join(lines) + "\n"


def _input(data):
    return f"> {json.dumps(data, ensure_ascii=False)}"


def _said(narration):
    return [(f"(For {line.secret_of} only.) " if line.secret_of else "") + english.text(line) for line in narration]


def _position(match):
    game, state = match.game, match.state
    summary = game.summary(state)
    counters = ", ".join(f"{english.text(counter.label)} {counter.value}" for counter in summary.counters)
    yield f"  [{english.text(summary.moment)}; {counters}; moves on offer: {len(game.legal(state))}]"
    if prompt := game.pending(state):
        answers = prompt.outcomes if isinstance(prompt, Chance) else [option.id for option in prompt.options]
        yield f"  Asked: {english.text(prompt.text)} ({', '.join(answers)})"
    if summary.outcome:
        yield f"  The end: {english.text(summary.outcome.text)}"


if __name__ == "__main__":
    for file in FILES:
        file.write_text(replayed(file.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
