"""Conquest tokens, and the ends of a quest (p. 13)."""

from companion.games.descent.model import commands as c
from companion.games.descent.model.data import GLYPH_CONQUEST
from companion.games.descent.model.transition import Transition

_TOPICS: dict[c.ConquestCause, str] = {
    "chest": "descent.chests",
    "named": "descent.named_monsters",
    "quest": "descent.conquest",
}


def change(transition: Transition, tokens: int) -> None:
    transition.set(conquest=max(0, transition.state.conquest + tokens))
    if not transition.state.conquest:
        transition.end("no_conquest")


def change_for(transition: Transition, cause: c.ConquestCause, tokens: int) -> None:
    transition.say(f"descent.conquest.{cause}", _TOPICS[cause], change=f"{tokens:+}".replace("-", "−"))
    change(transition, tokens)


def report_change(transition: Transition, command: c.ChangeConquest) -> None:
    change_for(transition, command.cause, command.change)


def activate_glyph(transition: Transition, _: c.ActivateGlyph) -> None:
    transition.set_progress(glyphs=transition.state.progress.glyphs + 1)
    transition.say("descent.say.glyph", "descent.glyphs", count=GLYPH_CONQUEST)
    change(transition, GLYPH_CONQUEST)


def complete_quest(transition: Transition, _: c.CompleteQuest) -> None:
    transition.end("quest_done")


def give_up(transition: Transition, _: c.GiveUp) -> None:
    transition.end("given_up")
