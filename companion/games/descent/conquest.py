"""Conquest tokens, and the ends of a quest (p. 13)."""

from companion.games.descent import commands as c
from companion.games.descent.data import GLYPH_CONQUEST
from companion.games.descent.play import Play

_TOPICS = {"chest": "descent.chests", "named": "descent.named_monsters", "quest": "descent.conquest"}


def change(play: Play, tokens: int) -> None:
    play.set(conquest=max(0, play.state.conquest + tokens))
    if not play.state.conquest:
        play.end("no_conquest")


def change_for(play: Play, cause: str, tokens: int) -> None:
    play.say(f"descent.conquest.{cause}", _TOPICS[cause], change=f"{tokens:+}".replace("-", "−"))
    change(play, tokens)


def report_change(play: Play, command: c.ChangeConquest) -> None:
    change_for(play, command.cause, command.change)


def activate_glyph(play: Play, _: c.ActivateGlyph) -> None:
    play.set_progress(glyphs=play.state.progress.glyphs + 1)
    play.say("descent.say.glyph", "descent.glyphs", count=GLYPH_CONQUEST)
    change(play, GLYPH_CONQUEST)


def complete_quest(play: Play, _: c.CompleteQuest) -> None:
    play.end("quest_done")


def give_up(play: Play, _: c.GiveUp) -> None:
    play.end("given_up")
