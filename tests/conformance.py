"""What must hold of every game, whatever the table does.

A game's tests subclass Conformance and say how to set it up and how to meddle with it.
"""

import re
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path
from random import Random
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.commands import Choose, LetAppDecide, Tell, commands_among
from companion.engine.messages import Message
from companion.engine.prompts import Chance, Question
from companion.games import load_game
from companion.i18n import LANGUAGES, translator
from companion.reference import topics_of
from companion.storage.exchange import export, imported
from companion.table.library import Library
from tests.sampling import sample_setup

SEEDS = st.integers(0, 2**32)
LONGEST_GAME = 5000
_SOUND_TEXTS = set()


class Conformance:
    game_id: str

    def any_setup(self, random):
        """Any set-up, in any mode, with any decks left to the table."""
        raise NotImplementedError

    def meddling(self, state, random):
        """Any well-formed command at all: a correction, a setting, or a move that may be illegal."""
        raise NotImplementedError

    def pieces(self, state):
        """The count of each kind of card and figure, wherever they are. It must never change."""
        raise NotImplementedError

    def play(self, open_match, random, meddle):
        """Plays to the end. After every step, yields the state before it."""
        match, game = open_match.match, open_match.match.game
        for _ in range(LONGEST_GAME):
            before = match.state
            offered = game.legal(before)
            assert bool(offered) != bool(game.outcome(before)), "a dead end, or moves after the end"
            if random.random() < meddle:
                command = self.meddling(before, random)
                refusal = game.refusal(before, command)
                if refusal:
                    self.check_texts(refusal.reason, *(check.label for check in refusal.checks))
                    assert open_match.submit(command, match.revision) == refusal
                    assert match.state is before
                if open_match.submit(command, match.revision, overrule=True):
                    assert not refusal.overrulable
                    continue
                assert match.history[match.history.cursor - 1].overruled == (refusal and refusal.reason)
            elif offered:
                kind = random.choice(sorted({command.kind for command in offered}))
                command = random.choice([command for command in offered if command.kind == kind])
                assert open_match.submit(command, match.revision) is None
            else:
                return
            yield before
        raise AssertionError("the game does not end")

    def check_texts(self, *messages):
        for message in messages:
            # Most have come up before.
            if (whole := (self.game_id, repr(message))) in _SOUND_TEXTS:
                continue
            assert all(topic in topics_of(self.game_id) for topic in message.rules)
            for language in LANGUAGES:
                text = translator(language).text(message)
                assert not re.search(r"\b(app|" + self.game_id + r")\.\w|\{|\*\*|\?\w| \?", text), text
            _SOUND_TEXTS.add(whole)

    def open_match(self, folder, random):
        return Library(Path(folder)).start(self.game_id, self.any_setup(random), random.getrandbits(32))

    def unsaved_table(self, random):
        with tempfile.TemporaryDirectory() as folder:
            return UnsavedMatch(self.open_match(folder, random).match)

    def __init_subclass__(cls):
        # Hypothesis wants each test function to belong to one class.
        for name, examples in (("rules_hold", 120), ("offers_are_accepted", 30), ("nothing_is_lost", 20)):
            setattr(cls, f"test_{name}", _for_many_seeds(getattr(cls, f"check_{name}"), examples))

    def check_rules_hold(self, random):
        open_match = self.unsaved_table(random)
        match, game = open_match.match, open_match.match.game
        counted = self.pieces(match.state)
        for _ in self.play(open_match, random, meddle=random.choice([0, 0.2, 0.5])):
            after = match.state
            game.audit(after)
            before, counted = counted, self.pieces(after)
            assert counted == {piece: count for piece, count in before.items() if piece in counted}
            assert counted
            prompt = game.pending(after)
            assert not isinstance(prompt, Chance) or prompt.by_table
            self.check_texts(*match.history[match.history.cursor - 1].narration, *_texts_of(prompt))

    def check_offers_are_accepted(self, random):
        open_match = self.unsaved_table(random)
        game = open_match.match.game
        for _ in self.play(open_match, random, meddle=0.2):
            state = open_match.match.state
            offered = game.legal(state)
            assert [command for command in offered if game.refusal(state, command)] == []
            for command in random.sample(offered, min(3, len(offered))):
                assert game.commands.validate_python(command.model_dump(mode="json")) == command
                if command.kind != "let_app_decide":
                    game.apply(state, command)
            if isinstance(chance := game.pending(state), Chance):
                assert game.refusal(state, Tell(outcome="no such outcome"))
                assert chance.decide(open_match.match.seed) in chance.possible
                assert len(set(chance.outcomes)) == len(chance.outcomes)
                probabilities = chance.probabilities()
                assert (set(probabilities), sum(probabilities.values())) == (set(chance.possible), 1)

    def check_nothing_is_lost(self, random):
        with tempfile.TemporaryDirectory() as folder:
            open_match = self.open_match(folder, random)
            match, states = open_match.match, []
            for before in self.play(open_match, random, meddle=0.25):
                states.append(before)
                after, step = match.state, match.history[match.history.cursor - 1]
                assert Library(Path(folder)).open(open_match.id).match.state == after
                assert open_match.undo(match.revision) is None
                assert match.state == before
                if random.random() < 0.5:
                    assert open_match.redo(match.revision) is None
                else:
                    command = match.game.commands.validate_python(step.command)
                    assert open_match.submit(command, match.revision, overrule=True) is None
                assert match.state == after, "redoing, or doing it again, gave another result"
            assert imported(export(match).content).state == match.state
            reopened = Library(Path(folder)).open(open_match.id).match
            for state in reversed(states):
                assert reopened.undo(reopened.revision) is None
                assert reopened.state == state
            assert not reopened.can_undo

    def test_every_command_has_a_rule(self):
        commands = commands_among(vars(import_module(f"companion.games.{self.game_id}.model.commands")).values())
        assert set(load_game(self.game_id).dispatcher.rules) == {Tell, LetAppDecide, Choose, *commands}

    def test_every_task_has_one_handler(self):
        union, _ = get_args(import_module(f"companion.games.{self.game_id}.model.tasks").Task)
        assert Counter(load_game(self.game_id).dispatcher.agenda.tasks) == Counter(get_args(union))

    def test_self_play_needs_nothing_from_the_table(self):
        game, random = load_game(self.game_id), Random(0)
        with tempfile.TemporaryDirectory() as folder:
            open_match = UnsavedMatch(Library(Path(folder)).start(self.game_id, sample_setup(game, random), 0).match)
        for _ in self.play(open_match, random, meddle=0):
            assert not isinstance(game.pending(open_match.match.state), Chance)


class UnsavedMatch:
    def __init__(self, match):
        self.match, self.submit = match, match.submit


def _for_many_seeds(check, examples):
    @settings(max_examples=examples)
    @given(seed=SEEDS)
    def test(self, seed):
        check(self, Random(seed))

    return test


def _texts_of(prompt) -> list[Message]:
    if isinstance(prompt, Question):
        return [prompt.text, *(option.label for option in prompt.options)]
    return [prompt.text] if prompt else []
