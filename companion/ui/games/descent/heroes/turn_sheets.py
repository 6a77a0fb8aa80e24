"""The rest of what a hero can report in a turn."""

import flet as ft

from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.heroes.movement import COSTS, MovementAction
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.data import COIN_PILE, GLYPH_CONQUEST, RUNE_KEYS, TIERS, Order
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.aiming import targets_sheet
from companion.ui.games.descent.common import Controller, number_pad, offer
from companion.ui.games.descent.heroes.sheet import hero_sheet
from companion.ui.games.descent.light_screen import conquest_sheet, curse_row
from companion.ui.games.descent.overlord.monster_sheets import area_sheet
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

COIN_STEP = 50
USUAL_CONTENTS = c.TakeContents(tier="copper", conquest=2, treasures=1)


def _cost(controller: Controller, what: MovementAction) -> str:
    return controller.t("descent.ui.costs", count=COSTS[what])


def move_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    turn, hero = state.acting
    left, fatigue = hero_turn.points_left(turn), stats.fatigue_left(state, hero)
    spaces = range(1, min(24, max(6, left + fatigue)) + 1)
    body = [
        w.text(t("descent.hint.move", points=left, fatigue=fatigue), theme.LABEL, theme.MUTED),
        number_pad(spaces, [controller.sends(c.Move(points=count)) for count in spaces], "spaces"),
        offer(controller, c.Exert(), "exert", t("descent.ui.exert"), shape=appearance.FATIGUE),
        offer(
            controller,
            c.Move(way="stairs"),
            "stairs",
            t("descent.ui.stairs"),
            _cost(controller, "stairs"),
            ft.Icons.STAIRS,
        ),
        offer(
            controller,
            c.Move(way="jump_pit"),
            "jump",
            t("descent.ui.jump_pit"),
            _cost(controller, "jump_pit"),
            ft.Icons.REDO,
        ),
        offer(
            controller,
            c.Move(way="climb_out"),
            "climb",
            t("descent.ui.climb_out"),
            _cost(controller, "climb_out"),
            ft.Icons.UPGRADE,
        ),
    ]
    return Sheet(t("descent.ui.how_far"), body, shape=ft.Icons.DIRECTIONS_WALK, colour=appearance.PALETTE.accent)


def order_sheet(controller: Controller, order: Order) -> Sheet:
    t, state = controller.t, controller.state
    rows = [
        offer(
            controller, c.PlaceOrder(order=order, to=hero.id), f"order-for-{hero.id}", t.text(names.called(state, hero))
        )
        for hero in state.heroes
    ]
    return Sheet(t("descent.ui.order_for_whom", order=names.order(order)), rows, shape=ft.Icons.FLAG)


def _finds(controller: Controller, hero: Hero) -> list[Element]:
    t, state = controller.t, controller.state
    lying = (item for item in state.cards.items.values() if item.kind == "potion" and item.deck == "shop")
    return [
        offer(
            controller,
            c.FindCoins(),
            "coins",
            t("descent.ui.coin_pile"),
            t("descent.ui.each_hero", coins=COIN_PILE),
            appearance.COINS,
        ),
        *(
            offer(
                controller,
                c.PickUp(hero=hero.id, item=item.id),
                f"pick-{item.id}",
                t.text(names.of(item)),
                shape=ft.Icons.SCIENCE,
            )
            for item in lying
        ),
        w.list_row(
            t("descent.ui.key_or_relic"), "", controller.opens(_rare_finds_sheet, hero.id), "rare", ft.Icons.KEY
        ),
    ]


def _rare_finds_sheet(controller: Controller, hero: FigureId) -> Sheet:
    t, state = controller.t, controller.state
    keys = (
        offer(
            controller,
            c.FindKey(rune=rune),
            f"key-{rune}",
            t("descent.ui.rune_key", colour=names.colour(rune)),
            shape=ft.Icons.KEY,
        )
        for rune in RUNE_KEYS
        if rune not in state.progress.keys
    )
    relics = (
        offer(
            controller,
            c.PickUp(hero=hero, item=item.id),
            f"pick-{item.id}",
            t.text(names.of(item)),
            shape=ft.Icons.AUTO_AWESOME,
        )
        for item in state.cards.items.values()
        if item.deck == "relic"
    )
    return Sheet(t("descent.ui.key_or_relic"), [*keys, *relics])


def _rune_doors_sheet(controller: Controller) -> Sheet:
    t = controller.t
    rows = [
        offer(
            controller,
            c.UseDoor(rune=rune, opens=opens),
            f"door-{rune}-{opens}",
            t("descent.ui.open_rune_door" if opens else "descent.ui.close_rune_door", colour=names.colour(rune)),
        )
        for opens in (True, False)
        for rune in RUNE_KEYS
    ]
    return Sheet(t("descent.topic.rune_doors"), rows)


def more_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    turn, hero = state.acting
    glyph, door = ft.Icons.BLUR_CIRCULAR, ft.Icons.DOOR_FRONT_DOOR
    switches = [
        offer(
            controller,
            c.Declare(action=action),
            f"switch-{action}",
            t("descent.ui.switch_to", action=names.action(action)),
        )
        for action in hero_turn.FULL_ACTIONS
        if action != turn.action and stats.effects_of(state, hero)["switch_action"]
    ]
    travel = t("descent.ui.to_dungeon" if hero.in_town else "descent.ui.to_town")
    body = [
        offer(
            controller, c.ActivateGlyph(), "glyph", t("descent.ui.activate_glyph", count=GLYPH_CONQUEST), shape=glyph
        ),
        offer(controller, c.Travel(), "travel", travel, _cost(controller, "travel"), glyph),
        w.list_row(t("descent.ui.new_area"), "", controller.opens(area_sheet), "area", ft.Icons.MAP),
        w.list_row(
            t("descent.ui.equipment"),
            t("descent.ui.equipment_detail"),
            controller.shows(hero_sheet, hero.id),
            "gear",
            ft.Icons.BACKPACK,
        ),
        *switches,
        w.caption(t("descent.ui.pick_up")),
        *_finds(controller, hero),
        w.caption(t("descent.ui.other")),
        offer(
            controller,
            c.OpenChest(),
            "chest",
            t("descent.ui.open_chest"),
            _cost(controller, "chest"),
            ft.Icons.INVENTORY_2,
        ),
        curse_row(controller),
        offer(
            controller,
            c.UseDoor(opens=False),
            "close-door",
            t("descent.ui.close_door"),
            _cost(controller, "door"),
            door,
        ),
        w.list_row(
            t("descent.topic.rune_doors"),
            _cost(controller, "door"),
            controller.opens(_rune_doors_sheet),
            "rune-doors",
            door,
        ),
        offer(controller, c.Encounter(), "encounter", t("descent.ui.encounter"), shape=ft.Icons.HELP_CENTER),
        w.list_row(
            t("descent.ui.any_target"), "", controller.opens(targets_sheet, hero.id), "any-target", appearance.SWORD
        ),
        w.list_row(t("descent.ui.hazards"), "", controller.shows(hero_sheet, hero.id), "hazards", ft.Icons.WARNING),
        w.list_row(
            t("descent.counter.conquest"),
            t("descent.ui.quest_event"),
            controller.opens(conquest_sheet),
            "other",
            appearance.CONQUEST,
        ),
    ]
    return Sheet(t.text(names.called(state, hero)), body, tall=True)


def contents_sheet(controller: Controller, contents: c.TakeContents = USUAL_CONTENTS) -> Sheet:
    t = controller.t

    def stepper(label: str, field: str, step: int, most: int) -> Element:
        value = getattr(contents, field)
        less, more = (
            controller.opens(contents_sheet, contents.replace(**{field: value + change})) for change in (-step, step)
        )
        return w.stepper(label, value, less if value else None, more if value < most else None, field)

    tiers = [
        w.choice(
            t.text(names.deck(tier)),
            tier == contents.tier,
            controller.opens(contents_sheet, contents.replace(tier=tier)),
            f"tier-{tier}",
            appearance.PALETTE,
        )
        for tier in TIERS
    ]
    body = [
        w.even_row(tiers),
        stepper(t("descent.counter.conquest"), "conquest", 1, 9),
        stepper(t("descent.ui.treasures_each"), "treasures", 1, 9),
        stepper(t("descent.ui.coins_each"), "coins", COIN_STEP, 950),
    ]
    take = w.main_button(t("descent.ui.share_out"), "", controller.sends(contents), appearance.PALETTE, id="take")
    return Sheet(t("descent.ui.contents"), body, [take], ft.Icons.INVENTORY_2, appearance.PALETTE.accent)
