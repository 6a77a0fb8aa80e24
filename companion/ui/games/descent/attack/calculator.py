"""One attack with no quest around it. It is a small match of its own, which is never saved."""

from typing import Any, NamedTuple

import flet as ft

from companion.engine.frozen import toggled
from companion.games.descent.combat.calculator import AttackSetup, Fighter, as_adjusted
from companion.games.descent.dispatch import AGENDA
from companion.games.descent.game import GAME
from companion.games.descent.model import names
from companion.games.descent.model.cards import FISTS, Item, Skill
from companion.games.descent.model.commands import Newcomer
from companion.games.descent.model.data import ORDERS, RANKS
from companion.games.descent.model.options import MOST_HEROES, Options
from companion.games.descent.model.state import State
from companion.games.descent.model.stats import is_weapon
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.screen import attack_stage
from companion.ui.games.descent.cards.own_cards import remembered
from companion.ui.games.descent.cards.picker import card_picker
from companion.ui.games.descent.common import Controller
from companion.ui.games.descent.prompts import prompt_stage
from companion.ui.games.descent.report import report_card
from companion.ui.play.calculator import CalculatorController, unsaved_access
from companion.ui.play.frame import MainAction
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.session.tool_state import game_in_play
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

MOST_MONSTERS = 8
FIRST_SETUP = AttackSetup(
    heroes=(Fighter(sheet="silhouette", cards=("crossbow",)),), monsters=(Newcomer(card="beastman"),)
)


class AttackCalculator(NamedTuple):
    setup: AttackSetup
    controller: CalculatorController[State]


def open_tool(session: Session) -> None:
    state = game_in_play(session, State)
    cards = state.cards if state else remembered(session)
    used_before = session.tools.get(AttackCalculator) is not None
    setup = _as_adjusted(session) if used_before else FIRST_SETUP
    used = {*(card for hero in setup.heroes for card in (hero.sheet, *hero.cards)), *(m.card for m in setup.monsters)}
    setup = setup if used <= set(cards.by_id) else FIRST_SETUP
    changes: dict[str, Any] = {"cards": cards, "aim": None}
    if state:
        rules = state.options.model_dump(include={"printed_rules", "threat_on_hits_only"})
        changes |= {"players": state.players, "options": Options(by_table=setup.options.by_table, **rules)}
        if state.full or not used_before:
            changes |= _from_the_game(state)
    _line_up(session, setup.replace(**changes))
    session.sheets.open(_calculator_sheet, session)


def _from_the_game(state: State) -> dict[str, Any]:
    hero = state.acting[1] if state.turn else state.heroes[0]
    fighter = Fighter(sheet=hero.card, cards=(*(held.item for held in hero.gear if held.equipped), *hero.skills))
    monsters = tuple(Newcomer(card=m.card, rank=m.rank, named=m.named) for m in state.monsters[:1])
    return {"heroes": (fighter,), "monsters": monsters or FIRST_SETUP.monsters}


def _line_up(session: Session, setup: AttackSetup) -> None:
    def lineup(controller: Controller) -> Sheet:
        return _lineup_sheet(controller.session)

    controller = CalculatorController(
        session, unsaved_access(GAME, setup), appearance.PALETTE, lineup, _calculator_sheet
    )
    session.tools.put(AttackCalculator(setup, controller))


def _setup(session: Session) -> AttackSetup:
    return session.tools[AttackCalculator].setup


def _as_adjusted(session: Session) -> AttackSetup:
    setup, controller = session.tools[AttackCalculator]
    return as_adjusted(setup, controller.access.match)


def _again(session: Session) -> None:
    _line_up(session, _as_adjusted(session))


def _change(session: Session, changes: dict[str, Any], then_close: bool = False) -> None:
    """Another line-up keeps the distance, but its weapon and targets are chosen afresh."""
    _line_up(session, _as_adjusted(session).replace(**changes).replace(aim=None))
    if then_close:
        session.sheets.close()


def _sets(session: Session, then_close: bool = False, **changes: Any) -> Tap:
    return session.tap(_change, session, changes, then_close)


def _stage(controller: Controller) -> Stage:
    state = controller.state
    if prompt := AGENDA.pending(state):
        return prompt_stage(controller, prompt)
    if state.attack:
        return attack_stage(controller, state.attack, [])
    again = MainAction(
        controller.t("descent.ui.again"), "", controller.session.tap(_again, controller.session), appearance.DIE
    )
    return Stage(report_card(controller), [], again, "over")


def _calculator_sheet(session: Session) -> Sheet:
    t, (setup, controller) = session.t, session.tools[AttackCalculator]
    stage, cards = _stage(controller), setup.cards
    hero, monster = setup.heroes[0], setup.monsters[0]
    attacker = (
        names.of(cards.heroes[hero.sheet]) if setup.hero_attacks else names.kind(cards, monster.card, monster.rank)
    )
    held = (names.of(cards.by_id[card]) for card in hero.cards)
    unarmed = [] if any(is_weapon(cards.by_id[card]) for card in hero.cards) else [names.of(FISTS)]
    gear = t.text((*unarmed, *held)) if setup.hero_attacks else ""
    lineup = w.list_row(
        t("descent.ui.attacker", who=attacker),
        gear,
        session.opens(_lineup_sheet, session),
        "lineup",
        end=w.picture(ft.Icons.EDIT, 20),
        outline=appearance.PALETTE.accent,
    )
    footer = [*stage.dock, controller.bottom_row(stage.main)]
    return Sheet(
        t("app.tool.attack_calculator"),
        [lineup, *stage.middle],
        footer,
        appearance.DIE,
        appearance.PALETTE.accent,
        True,
        stage.layout,
    )


def _with(items: tuple[Any, ...], index: int, *new: Any) -> tuple[Any, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def _fighter_rows(session: Session, seat: int) -> list[Element]:
    t, setup = session.t, _setup(session)
    fighter, cards = setup.heroes[seat], setup.cards

    def sets(then_close: bool = False, **changes: Any) -> Tap:
        return _sets(session, then_close, heroes=_with(setup.heroes, seat, fighter.replace(**changes)))

    sheets = session.opens(
        card_picker,
        session,
        t("descent.ui.heroes"),
        list(cards.heroes.values()),
        lambda card: sets(True, sheet=card.id),
    )
    held: list[Item | Skill] = [
        *(item for item in cards.items.values() if item.kind not in ("cache", "potion")),
        *cards.skills.values(),
    ]
    add = session.opens(
        card_picker, session, t("descent.ui.add_card"), held, lambda card: sets(True, cards=(card.id, *fighter.cards))
    )
    remove = w.icon_button(
        ft.Icons.DELETE,
        t("descent.ui.remove"),
        _sets(session, heroes=_with(setup.heroes, seat)) if len(setup.heroes) > 1 else None,
        f"remove-hero-{seat}",
    )
    order = ORDERS[0] if setup.hero_attacks else ORDERS[1]
    return [
        w.row(
            [
                w.list_row(
                    t.text(names.of(cards.heroes[fighter.sheet])), "", sheets, f"hero-{seat}", ft.Icons.PERSON, expand=1
                ),
                remove,
            ],
            0,
        ),
        *(
            w.list_row(
                t.text(names.of(cards.by_id[card])),
                "",
                sets(cards=_with(fighter.cards, index)),
                f"held-{seat}-{index}",
                end=w.picture(ft.Icons.CLOSE, 20),
                fill=None,
            )
            for index, card in enumerate(fighter.cards)
        ),
        w.even_row(
            [
                w.button(t("descent.ui.add_card"), add, f"add-card-{seat}", ft.Icons.ADD, quiet=True),
                w.choice(
                    t.text(names.order(order)),
                    fighter.order == order,
                    sets(order=None if fighter.order == order else order),
                    f"order-{seat}",
                    appearance.PALETTE,
                ),
            ]
        ),
    ]


def _monster_rows(session: Session, index: int) -> list[Element]:
    t, setup = session.t, _setup(session)
    monster = setup.monsters[index]

    def sets(then_close: bool = False, **changes: Any) -> Tap:
        return _sets(session, then_close, monsters=_with(setup.monsters, index, monster.replace(**changes)))

    kinds = session.opens(
        card_picker,
        session,
        t("descent.ui.monsters"),
        list(setup.cards.monsters.values()),
        lambda card: sets(True, card=card.id, named=None),
    )
    remove = w.icon_button(
        ft.Icons.DELETE,
        t("descent.ui.remove"),
        _sets(session, monsters=_with(setup.monsters, index)) if len(setup.monsters) > 1 else None,
        f"remove-monster-{index}",
    )
    ranks = [
        w.choice(
            t(f"descent.rank.{rank}"),
            monster.rank == rank,
            sets(rank=rank, named=None),
            f"{rank}-{index}",
            appearance.PALETTE,
        )
        for rank in RANKS
    ]
    name = t.text(names.of(setup.cards.monsters[monster.card]))
    return [
        w.row([w.list_row(name, "", kinds, f"monster-{index}", appearance.SKULL, expand=1), remove], 0),
        w.even_row(ranks),
    ]


def _lineup_sheet(session: Session) -> Sheet:
    t, setup = session.t, _setup(session)
    sides = [
        w.choice(
            t("descent.ui.hero_attacks" if hero else "descent.ui.monster_attacks"),
            setup.hero_attacks == hero,
            _sets(session, hero_attacks=hero, heroes=setup.heroes[:1], monsters=setup.monsters[:1]),
            f"attacks-{hero}",
            appearance.PALETTE,
        )
        for hero in (True, False)
    ]
    if setup.hero_attacks:
        another = _sets(session, monsters=(*setup.monsters, setup.monsters[-1])[:MOST_MONSTERS])
    else:
        another = _sets(session, heroes=(*setup.heroes, Fighter(sheet=setup.heroes[-1].sheet))[:MOST_HEROES])
    physical = "dice" in setup.options.by_table
    dice = setup.options.replace(by_table=toggled(setup.options.by_table, "dice", not physical))
    fewer, more = (_sets(session, players=n) if 2 <= n <= 5 else None for n in (setup.players - 1, setup.players + 1))
    reroll = t("descent.ui.overlord_plays", card="Dodge" if setup.hero_attacks else "Aim")
    body = [
        w.even_row(sides),
        *(row for seat in range(len(setup.heroes)) for row in _fighter_rows(session, seat)),
        el.Container(height=theme.GAP),
        *(row for index in range(len(setup.monsters)) for row in _monster_rows(session, index)),
        w.button(t("descent.ui.another_target"), another, "another", ft.Icons.ADD, quiet=True),
        w.switch_row(
            reroll,
            "",
            setup.overlord_rerolls,
            _sets(session, overlord_rerolls=not setup.overlord_rerolls),
            "overlord-rerolls",
            appearance.PALETTE,
        ),
        w.switch_row(t("descent.ui.my_dice"), "", physical, _sets(session, options=dice), "dice", appearance.PALETTE),
        w.stepper(t("descent.ui.players"), setup.players, fewer, more, "players"),
    ]
    done = w.main_button(t("descent.ui.done"), "", session.tap(session.sheets.close), appearance.PALETTE, id="done")
    return Sheet(t("descent.ui.lineup"), body, [done], tall=True, layout=(setup.heroes, setup.monsters))
