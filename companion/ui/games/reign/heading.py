"""The top of the screen: whose moment it is, and the four counters."""

from companion.games.reign.instructions.narration import Role, role_of
from companion.games.reign.model.data import CARDS_PER_TURN, SLOTS_BEFORE_CTHULHU, TOWNS
from companion.games.reign.model.state import State
from companion.games.reign.model.tasks import DrawCards
from companion.games.reign.mythos.odds import evil_stirs_odds
from companion.ui.games.reign import appearance
from companion.ui.games.reign.common import Controller, mode_and_difficulty
from companion.ui.games.reign.corrections import counters as corrections
from companion.ui.games.reign.corrections.cards import player_deck_sheet
from companion.ui.games.reign.report import progress
from companion.ui.games.reign.report.status import effects_in_force
from companion.ui.play.frame import Gauge
from companion.ui.widgets.percent import percent


def is_dealing(state: State) -> bool:
    return any(isinstance(task, DrawCards) and task.purpose == "deal" for task in state.agenda)


def titles(controller: Controller) -> tuple[str, str]:
    t, state = controller.t, controller.state
    turn = t("reign.ui.turn_number", number=state.turn.number)
    if state.turn.phase == "setup" or is_dealing(state):
        return t("app.history.setup"), mode_and_difficulty(t, state)
    if state.ending:
        return t("app.game.reign"), turn
    difficulty = t(f"reign.difficulty.{state.difficulty}")
    summoned = next((line for line in state.report if role_of(line) == Role.SUMMON), None)
    if summoned and (not state.full or not progress.is_put_away(controller)):
        if state.turn.phase != "summoning":
            turn = t("reign.ui.up_next", player=state.active.called, number=state.turn.number)
        return t("reign.ui.summoning_of", player=summoned.args.get("player", "")), f"{turn} · {difficulty}"
    parts = [turn, *(t.text(name) for _, name in effects_in_force(state))]
    if state.full and controller.session.settings.show_odds and not state.turn.cards_drawn:
        parts.append(t("reign.odds.evil_short", odds=percent(evil_stirs_odds(state))))
    return t("reign.ui.turn_of", player=state.active.called), " · ".join([*parts, difficulty])


def gauges(controller: Controller) -> tuple[Gauge, ...]:
    """A tap on one corrects it, which a phone that only watches cannot do."""
    return tuple(gauge._replace(tap=None) if controller.access.watches else gauge for gauge in _gauges(controller))


def _gauges(controller: Controller) -> tuple[Gauge, ...]:
    t, state = controller.t, controller.state
    awake = len(state.old_ones)
    if state.full:
        supply = max(0, state.cultist_supply)
        third = Gauge(
            "supply",
            appearance.CULTIST,
            t("reign.counter.supply"),
            supply,
            None,
            controller.opens(corrections.cultists_sheet),
            supply <= state.level,
        )
    else:
        third = Gauge(
            "gates",
            appearance.SEAL,
            t("reign.counter.gates"),
            len(state.sealed),
            len(TOWNS),
            controller.opens(corrections.gates_sheet),
        )
    return (
        Gauge(
            "level",
            appearance.LEVEL,
            t("reign.counter.level"),
            state.level,
            None,
            controller.opens(corrections.levels_sheet),
        ),
        Gauge(
            "old_ones",
            appearance.OLD_ONE,
            t("reign.counter.old_ones"),
            awake,
            SLOTS_BEFORE_CTHULHU + 1,
            controller.opens(corrections.old_ones_sheet),
            awake >= SLOTS_BEFORE_CTHULHU,
        ),
        third,
        Gauge(
            "deck",
            appearance.DECK,
            t("reign.counter.deck"),
            state.deck.size,
            None,
            controller.opens(player_deck_sheet),
            state.deck.size < 2 * CARDS_PER_TURN,
        ),
    )
