"""The sheets that set a counter or a figure to what is on the table."""

from collections.abc import Callable
from typing import Unpack

import flet as ft

from companion.engine.frozen import Fields, replace, toggled
from companion.games.reign.model import commands, names
from companion.games.reign.model.data import BOX, LESSER_OLD_ONES, MOST_CULTISTS, SLOTS_BEFORE_CTHULHU, TOWNS
from companion.games.reign.model.options import MOST_LEVEL
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.appearance import PALETTE
from companion.ui.games.reign.board.map import place_picker, place_sheet
from companion.ui.games.reign.board.players import team_sheet
from companion.ui.games.reign.board.shoggoth_sheets import shoggoths_sheet
from companion.ui.games.reign.common import Controller, own
from companion.ui.games.reign.corrections.cards import player_deck_sheet, summoning_deck_sheet
from companion.ui.play.controls import counter
from companion.ui.play.rule_links import explained
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def corrections_sheet(controller: Controller) -> Sheet:
    t = controller.t
    entries: list[tuple[str, w.Picture, Callable[[Controller], Sheet]]] = [
        (t("reign.ui.team"), ft.Icons.GROUPS, team_sheet),
        (t("reign.ui.turn"), ft.Icons.PLAY_ARROW, turn_sheet),
        (t("reign.topic.shoggoths"), appearance.SHOGGOTH, shoggoths_sheet),
        (t("reign.counter.gates"), appearance.SEAL, gates_sheet),
        (t("reign.topic.old_ones"), appearance.OLD_ONE, old_ones_sheet),
        (t("reign.topic.summoning_level"), appearance.LEVEL, levels_sheet),
        (t.text(names.source("player_deck")), appearance.DECK, player_deck_sheet),
        (t.text(names.source("summoning")), ft.Icons.SHUFFLE, summoning_deck_sheet),
        (t("reign.ui.relic_effects"), appearance.RELIC, relic_effects_sheet),
        (t("reign.ui.icons"), ft.Icons.FACT_CHECK, icons_sheet),
    ]
    if not controller.access.hosts:
        entries = [entry for entry in entries if entry[2] not in (turn_sheet, levels_sheet, icons_sheet)]
    if controller.state.full:
        entries.insert(0, (t("reign.ui.cultists_title"), appearance.CULTIST, cultists_sheet))
    buttons = [
        w.button(label, controller.opens(sheet), sheet.__name__, shape, upright=True) for label, shape, sheet in entries
    ]
    return Sheet(t("app.menu.correct"), [w.grid(buttons, 2)], shape=ft.Icons.EDIT, colour=PALETTE.accent)


def cultists_sheet(controller: Controller) -> Sheet:
    return place_sheet(
        controller, controller.t("reign.ui.which_place"), lambda place: controller.opens(location_sheet, place)
    )


def location_sheet(controller: Controller, place: str) -> Sheet:
    t, state = controller.t, controller.state
    cultists, shoggoths = state.cultists_at(place), state.shoggoths.count(place)

    def count(value: int) -> Tap | None:
        return (
            controller.corrects(commands.SetCultists(place=place, count=value)) if 0 <= value <= MOST_CULTISTS else None
        )

    remove = controller.corrects(commands.PutShoggoth(origin=place, to=None)) if shoggoths else None
    add = controller.corrects(commands.PutShoggoth(origin=None, to=place))
    body = [
        w.text(t("reign.ui.correction_only"), theme.LABEL, theme.MUTED),
        w.stepper(t("reign.ui.cultists_title"), cultists, count(cultists - 1), count(cultists + 1), "cultists"),
        w.stepper(t("reign.topic.shoggoths"), shoggoths, remove, add, "shoggoths"),
    ]
    return Sheet(t.text(names.place(place)), body, shape=ft.Icons.EDIT, colour=PALETTE.accent)


def turn_sheet(controller: Controller) -> Sheet:
    t, state, turn = controller.t, controller.state, controller.state.turn
    now = commands.SetTurn(seat=turn.seat, actions_left=min(9, turn.actions_left), drawn=turn.phase == "draw")

    def changed(**changes: Unpack[Fields[commands.SetTurn]]) -> Tap:
        return controller.corrects(now.replace(**changes))

    players = [
        w.choice(
            t.text(player.called),
            seat == turn.seat,
            changed(seat=seat, actions_left=player.side.actions, drawn=False)._replace(repeats=False),
            f"turn-{seat}",
            PALETTE,
        )
        for seat, player in enumerate(state.players)
    ]
    body: list[Element] = [w.grid(players, 2)]
    if state.full:
        left = now.actions_left
        body.append(counter(t("reign.check.actions"), left, lambda n: changed(actions_left=n), "actions", 9))
        flip = changed(drawn=not now.drawn)._replace(repeats=False)
        body.append(w.switch_row(t("reign.ui.cards_drawn"), "", now.drawn, flip, "drawn", PALETTE))
    return Sheet(t("reign.ui.turn"), body)


def gates_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    body: list[Element] = []
    for town in TOWNS:
        now = "elder_sign" if town == state.elder_sign else "sealed" if town in state.sealed else "open"
        seals = [commands.SetSeal(town=town, seal=seal) for seal in ("open", "sealed", "elder_sign")]
        choices = [
            w.choice(t(f"reign.seal.{c.seal}"), c.seal == now, controller.corrects_once(c), f"{town}-{c.seal}", PALETTE)
            for c in seals
        ]
        body += [w.text(t.text(names.town(town)), colour=appearance.TOWN_COLOURS[town], bold=True), w.even_row(choices)]
    return Sheet(t("reign.counter.gates"), body, shape=appearance.SEAL, colour=PALETTE.accent)


def old_ones_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    awake = tuple(name for name in state.old_ones if name != "cthulhu")
    body: list[Element] = []
    for number, name in enumerate(state.old_ones, start=1):
        others = commands.SetOldOnes(awake=toggled(awake, name, False), cancelled=toggled(state.cancelled, name, False))
        remove = w.icon_button(
            ft.Icons.CLOSE,
            t("reign.ui.back_to_sleep", old_one=names.old_one(name)),
            controller.corrects_once(others),
            f"sleep-{name}",
        )
        title = w.text(f"{number}. {t.text(names.old_one(name))}", theme.ORDER, bold=True, expand=True)
        effect = w.text(t(f"reign.rule.{name}"), theme.LABEL, theme.MUTED)
        parts: list[Element] = [w.row([title, remove]), explained(controller, effect, f"reign.{name}")]
        if name in BOX.permanent_old_ones:
            off = name in state.cancelled
            cancel = commands.SetOldOnes(awake=awake, cancelled=toggled(state.cancelled, name, not off))
            parts.append(
                w.switch_row(
                    t("reign.ui.cancelled_by_leng"),
                    "",
                    off,
                    controller.corrects_once(cancel),
                    f"cancel-{name}",
                    PALETTE,
                )
            )
        body.append(w.card(parts, theme.BUTTON))
    if len(awake) < SLOTS_BEFORE_CTHULHU:
        additions = {
            name: commands.SetOldOnes(awake=(*awake, name), cancelled=state.cancelled)
            for name in LESSER_OLD_ONES
            if name not in awake
        }
        buttons = [
            w.button(t.text(names.old_one(name)), controller.corrects_once(add), f"wake-{name}", quiet=True)
            for name, add in additions.items()
        ]
        body += [w.caption(t("reign.ui.add_old_one")), w.grid(buttons, 2)]
    return Sheet(
        t("reign.topic.old_ones"), body, shape=appearance.OLD_ONE, colour=PALETTE.accent, layout=state.old_ones
    )


def levels_sheet(controller: Controller) -> Sheet:
    t, options = controller.t, controller.state.options

    def level(awake: int, value: int) -> Tap | None:
        if not 1 <= value <= MOST_LEVEL:
            return None
        levels = (*options.levels[:awake], value, *options.levels[awake + 1 :])
        return own(controller.corrects(commands.SetOptions(options=replace(options, levels=levels))))

    body: list[Element] = [w.text(t("reign.silent.summoning_level"), theme.LABEL, theme.MUTED)]
    for awake, value in enumerate(options.levels):
        label = t(
            "reign.ui.level_now" if awake == len(controller.state.old_ones) else "reign.ui.level_with", awake=awake
        )
        body.append(w.stepper(label, value, level(awake, value - 1), level(awake, value + 1), f"level-{awake}"))
    return Sheet(t("reign.topic.summoning_level"), body, shape=appearance.LEVEL, colour=PALETTE.accent)


def icons_sheet(controller: Controller) -> Sheet:
    options = controller.state.options

    def flip(place: str) -> Tap:
        icons = toggled(options.shoggoth_icons, place, place not in options.shoggoth_icons)
        return controller.corrects_once(commands.SetOptions(options=replace(options, shoggoth_icons=icons)))

    marked = controller.t("reign.fixed.icons", places=tuple(map(names.place, options.shoggoth_icons)))
    body = [
        w.text(controller.t("reign.ui.icons_detail"), theme.LABEL, theme.MUTED),
        place_picker(controller, flip, options.shoggoth_icons),
        w.text(marked, theme.LABEL),
    ]
    return Sheet(controller.t("reign.ui.icons"), body)


def relic_effects_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    switches = [
        commands.SetRelicEffect(relic="mi_go_eye", active=not state.mi_go_eye),
        commands.SetRelicEffect(relic="bizarre_statue", active=not state.skip_summoning),
        commands.SetRelicEffect(relic="warded_box", active=not state.ward),
    ]
    rows = [
        w.switch_row(
            t.text(names.card(c.relic)),
            t(f"reign.gist.{c.relic}"),
            not c.active,
            controller.corrects_once(c),
            c.relic,
            PALETTE,
        )
        for c in switches
    ]
    return Sheet(t("reign.ui.relic_effects"), rows, shape=appearance.RELIC, colour=PALETTE.accent)
