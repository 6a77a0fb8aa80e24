"""One attack with no quest around it. It is a small match of its own, which is never saved."""

from typing import Any

import flet as ft

from companion.engine.records import toggled
from companion.games.descent import agenda, names
from companion.games.descent.bench import Bout, Fighter, as_adjusted
from companion.games.descent.cards import FISTS
from companion.games.descent.commands import Newcomer
from companion.games.descent.data import ORDERS, RANKS
from companion.games.descent.figures import is_weapon
from companion.games.descent.game import GAME
from companion.games.descent.options import MOST_HEROES, Options
from companion.games.descent.state import State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.attack_screen import attack_face
from companion.ui.descent.card_picker import card_picker
from companion.ui.descent.common import Game
from companion.ui.descent.own_cards import remembered
from companion.ui.descent.prompts import prompt_face
from companion.ui.descent.report import report_card
from companion.ui.elements import el
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.scratch import Scratch, scratch_table
from companion.ui.session import Session
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap
from companion.ui.tooling import game_in_play

TOOL, MOST_MONSTERS = "attack_bench", 8
FIRST_BOUT = Bout(heroes=(Fighter(sheet="silhouette", cards=("crossbow",)),), monsters=(Newcomer(card="beastman"),))


def open_tool(session: Session) -> None:
    state = game_in_play(session, State)
    cards = state.cards if state else remembered(session)
    bout = _as_adjusted(session) if TOOL in session.tools else FIRST_BOUT
    used = {*(card for hero in bout.heroes for card in (hero.sheet, *hero.cards)), *(m.card for m in bout.monsters)}
    bout = bout if used <= set(cards.by_id) else FIRST_BOUT
    changes: dict[str, Any] = {"cards": cards, "aim": None}
    if state:
        rules = state.options.model_dump(include={"printed_rules", "threat_on_hits_only"})
        changes |= {"players": state.players, "options": Options(by_table=bout.options.by_table, **rules)}
        if state.full or TOOL not in session.tools:
            changes |= _from_the_game(state)
    _line_up(session, bout.model_copy(update=changes))
    session.open(_bench_sheet, session)


def _from_the_game(state: State) -> dict[str, Any]:
    hero = state.acting[1] if state.turn else state.heroes[0]
    fighter = Fighter(sheet=hero.card, cards=(*(held.item for held in hero.gear if held.equipped), *hero.skills))
    monsters = tuple(Newcomer(card=m.card, rank=m.rank, named=m.named) for m in state.monsters[:1])
    return {"heroes": (fighter,), "monsters": monsters or FIRST_BOUT.monsters}


def _line_up(session: Session, bout: Bout) -> None:
    def lineup(game: Game) -> Sheet:
        return _lineup_sheet(game.session)

    session.tools[TOOL] = bout, Scratch(session, scratch_table(GAME, bout), look.PALETTE, lineup, _bench_sheet)


def _bout(session: Session) -> Bout:
    bout: Bout = session.tools[TOOL][0]
    return bout


def _as_adjusted(session: Session) -> Bout:
    bout, game = session.tools[TOOL]
    return as_adjusted(bout, game.table.match)


def _again(session: Session) -> None:
    _line_up(session, _as_adjusted(session))


def _change(session: Session, changes: dict[str, Any], then_close: bool = False) -> None:
    """Another line-up keeps the distance, but its weapon and targets are chosen afresh."""
    _line_up(session, _as_adjusted(session).model_copy(update={**changes, "aim": None}))
    if then_close:
        session.close()


def _sets(session: Session, then_close: bool = False, **changes: Any) -> Tap:
    return session.tap(_change, session, changes, then_close)


def _face(game: Game) -> Face:
    state = game.state
    if prompt := agenda.pending(state):
        return prompt_face(game, prompt)
    if state.attack:
        return attack_face(game, state.attack, [])
    again = MainAction(game.t("descent.ui.again"), "", game.session.tap(_again, game.session), look.DIE)
    return Face(report_card(game), [], again, "over")


def _bench_sheet(session: Session) -> Sheet:
    t, (bout, game) = session.t, session.tools[TOOL]
    face, cards = _face(game), bout.cards
    hero, monster = bout.heroes[0], bout.monsters[0]
    attacker = (
        names.of(cards.heroes[hero.sheet]) if bout.hero_attacks else names.kind(cards, monster.card, monster.rank)
    )
    held = (names.of(cards.by_id[card]) for card in hero.cards)
    unarmed = [] if any(is_weapon(cards.by_id[card]) for card in hero.cards) else [names.of(FISTS)]
    gear = t.text((*unarmed, *held)) if bout.hero_attacks else ""
    lineup = w.list_row(
        t("descent.ui.attacker", who=attacker),
        gear,
        session.opens(_lineup_sheet, session),
        "lineup",
        end=w.picture(ft.Icons.EDIT, 20),
        outline=look.PALETTE.accent,
    )
    footer = [*face.dock, game.bottom_row(face.main)]
    return Sheet(
        t("app.tool.attack_bench"), [lineup, *face.middle], footer, look.DIE, look.PALETTE.accent, True, face.layout
    )


def _with(items: tuple[Any, ...], index: int, *new: Any) -> tuple[Any, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def _fighter_rows(session: Session, seat: int) -> list[ft.Control]:
    t, bout = session.t, _bout(session)
    fighter, cards = bout.heroes[seat], bout.cards

    def sets(then_close: bool = False, **changes: Any) -> Tap:
        return _sets(session, then_close, heroes=_with(bout.heroes, seat, fighter.model_copy(update=changes)))

    sheets = session.opens(
        card_picker,
        session,
        t("descent.ui.heroes"),
        list(cards.heroes.values()),
        lambda card: sets(True, sheet=card.id),
    )
    held = [*(item for item in cards.items.values() if item.kind not in ("cache", "potion")), *cards.skills.values()]
    add = session.opens(
        card_picker, session, t("descent.ui.add_card"), held, lambda card: sets(True, cards=(card.id, *fighter.cards))
    )
    remove = w.icon_button(
        ft.Icons.DELETE,
        t("descent.ui.remove"),
        _sets(session, heroes=_with(bout.heroes, seat)) if len(bout.heroes) > 1 else None,
        f"remove-hero-{seat}",
    )
    order = ORDERS[0] if bout.hero_attacks else ORDERS[1]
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
                    look.PALETTE,
                ),
            ]
        ),
    ]


def _monster_rows(session: Session, index: int) -> list[ft.Control]:
    t, bout = session.t, _bout(session)
    monster = bout.monsters[index]

    def sets(then_close: bool = False, **changes: Any) -> Tap:
        return _sets(session, then_close, monsters=_with(bout.monsters, index, monster.model_copy(update=changes)))

    kinds = session.opens(
        card_picker,
        session,
        t("descent.ui.monsters"),
        list(bout.cards.monsters.values()),
        lambda card: sets(True, card=card.id, named=None),
    )
    remove = w.icon_button(
        ft.Icons.DELETE,
        t("descent.ui.remove"),
        _sets(session, monsters=_with(bout.monsters, index)) if len(bout.monsters) > 1 else None,
        f"remove-monster-{index}",
    )
    ranks = [
        w.choice(
            t(f"descent.rank.{rank}"),
            monster.rank == rank,
            sets(rank=rank, named=None),
            f"{rank}-{index}",
            look.PALETTE,
        )
        for rank in RANKS
    ]
    name = t.text(names.of(bout.cards.monsters[monster.card]))
    return [
        w.row([w.list_row(name, "", kinds, f"monster-{index}", look.SKULL, expand=1), remove], 0),
        w.even_row(ranks),
    ]


def _lineup_sheet(session: Session) -> Sheet:
    t, bout = session.t, _bout(session)
    sides = [
        w.choice(
            t("descent.ui.hero_attacks" if hero else "descent.ui.monster_attacks"),
            bout.hero_attacks == hero,
            _sets(session, hero_attacks=hero, heroes=bout.heroes[:1], monsters=bout.monsters[:1]),
            f"attacks-{hero}",
            look.PALETTE,
        )
        for hero in (True, False)
    ]
    if bout.hero_attacks:
        another = _sets(session, monsters=(*bout.monsters, bout.monsters[-1])[:MOST_MONSTERS])
    else:
        another = _sets(session, heroes=(*bout.heroes, Fighter(sheet=bout.heroes[-1].sheet))[:MOST_HEROES])
    physical = "dice" in bout.options.by_table
    dice = bout.options.model_copy(update={"by_table": toggled(bout.options.by_table, "dice", not physical)})
    fewer, more = (_sets(session, players=n) if 2 <= n <= 5 else None for n in (bout.players - 1, bout.players + 1))
    reroll = t("descent.ui.overlord_plays", card="Dodge" if bout.hero_attacks else "Aim")
    body = [
        w.even_row(sides),
        *(row for seat in range(len(bout.heroes)) for row in _fighter_rows(session, seat)),
        el.Container(height=theme.GAP),
        *(row for index in range(len(bout.monsters)) for row in _monster_rows(session, index)),
        w.button(t("descent.ui.another_target"), another, "another", ft.Icons.ADD, quiet=True),
        w.switch_row(
            reroll,
            "",
            bout.overlord_rerolls,
            _sets(session, overlord_rerolls=not bout.overlord_rerolls),
            "overlord-rerolls",
            look.PALETTE,
        ),
        w.switch_row(t("descent.ui.my_dice"), "", physical, _sets(session, options=dice), "dice", look.PALETTE),
        w.stepper(t("descent.ui.players"), bout.players, fewer, more, "players"),
    ]
    done = w.main_button(t("descent.ui.done"), "", session.tap(session.close), look.PALETTE, id="done")
    return Sheet(t("descent.ui.lineup"), body, [done], tall=True, layout=(bout.heroes, bout.monsters))
