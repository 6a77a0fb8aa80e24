"""Adding a resource, and correcting a domain."""

from collections.abc import Callable

import flet as ft

from companion.engine.frozen import replace
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names
from companion.games.lcg.model.data import FACTIONS, MOST, Faction, Side
from companion.games.lcg.model.state import Domain, Resource, State
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.common import Controller, gone_sheet, offered, player
from companion.ui.games.lcg.full import tiles
from companion.ui.games.lcg.full.paying import ability_sheet
from companion.ui.play.controls import counter
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets import props
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def wants_resource(state: State) -> bool:
    return state.phase == "resource" and not state.resourced and not state.agenda


def domain_row(controller: Controller, side: Side, correcting: bool = False) -> Element:
    state = controller.state
    adding = wants_resource(state) and side == state.active and not correcting

    def opens(index: int) -> Tap:
        if adding:
            return controller.opens(resource_sheet, c.AddResource(side=side, domain=index, faction="neutral"))
        return controller.opens(domain_sheet, side, index)

    keys = [
        tiles.domain_tile(
            controller.t, domain, offered(controller, opens(index), side), f"domain-{side}-{index}", adding or None
        )
        for index, domain in enumerate(state.players[side].domains)
    ]
    return w.grid(keys, 4 if len(keys) == 4 else 3)


def faction_pad(controller: Controller, command: c.AddResource) -> Element:
    pair = controller.state.players[command.side].factions
    factions: tuple[Faction, ...] = (*pair, "neutral") if pair else FACTIONS
    keys = [
        w.button(
            controller.t.text(names.faction(f)),
            controller.sends(command.replace(faction=f)),
            f"resource-{f}",
            upright=controller.session.metrics.narrow,
        )
        for f in factions
    ]
    return w.grid(keys, 3)


def resource_sheet(controller: Controller, command: c.AddResource) -> Sheet:
    t, transient = controller.t, controller.opens(resource_sheet, command.replace(transient=not command.transient))
    body = [
        w.list_row(
            t("lcg.ui.correct_domain"),
            "",
            controller.opens(domain_sheet, command.side, command.domain),
            "correct-domain",
            ft.Icons.EDIT,
            fill=None,
        ),
        w.switch_row(
            t("lcg.aspect.transient"), t("lcg.ui.transient_detail"), command.transient, transient, "transient", PALETTE
        ),
    ]
    title = t("lcg.ui.resource_for", player=player(controller, command.side), number=command.domain + 1)
    return Sheet(title, body, [faction_pad(controller, command)])


def domain_rows(session: Session, domain: Domain, sets: Callable[[Domain], Tap]) -> list[Element]:
    """A stepper for each kind of resource that is there."""
    t, held = session.t, domain.resources

    def stepper(kind: Resource) -> Element:
        others = tuple(resource for resource in held if resource != kind)
        label, id = t.text(names.resource(kind)), f"{kind.faction}{'-transient' * kind.transient}"
        room = MOST - len(others)
        return counter(
            label, len(held) - len(others), lambda n: sets(replace(domain, resources=(*others, *(kind,) * n))), id, room
        )

    drained = sets(replace(domain, drained=not domain.drained))._replace(repeats=False)
    return [
        *map(stepper, sorted(set(held), key=lambda kind: (FACTIONS.index(kind.faction), kind.transient))),
        w.switch_row(t("lcg.ui.is_drained"), "", domain.drained, drained, "drained", PALETTE),
    ]


def adding_pad(session: Session, domain: Domain, sets: Callable[[Domain], Tap], transient: bool) -> Element:
    """The buttons that add a resource. They go in a sheet's footer, to stay put as the list above them grows."""

    def key(faction: Faction) -> Element:
        kind = Resource(faction, transient)
        tap = sets(replace(domain, resources=(*domain.resources, kind))) if len(domain.resources) < MOST else None
        name = session.t.text(names.faction(faction))
        label = w.centred(name, theme.LABEL - session.metrics.narrow, PALETTE.accent if transient else theme.TEXT)
        spoken = f"{session.t.text(names.resource(kind))} +1"
        look: props.Pressable = {"fill": theme.BUTTON, "height": theme.TARGET, "alignment": ft.Alignment.CENTER}
        return w.pressable(label, tap, f"add-{faction}", label=spoken, **look)

    keys = [key(faction) for faction in FACTIONS]
    return w.column([w.even_row(keys[start : start + 3], 4) for start in range(0, len(keys), 3)], 4)


def transient_switch(session: Session, on: bool, tap: Tap) -> Element:
    return w.switch_row(session.t("lcg.ui.add_transient"), "", on, tap, "transient", PALETTE)


def domain_sheet(controller: Controller, side: Side, index: int, transient: bool = False) -> Sheet:
    t, domains = controller.t, controller.state.players[side].domains
    if index >= len(domains):
        return gone_sheet(controller)

    def sets(domain: Domain) -> Tap:
        return controller.corrects(
            c.SetDomain(side=side, domain=index, resources=domain.resources, drained=domain.drained)
        )

    ability = controller.opens(ability_sheet, c.PayAbility(side=side, domain=index, cost=1))
    body = [
        w.list_row(t("lcg.ui.ability"), "", ability, "ability", ft.Icons.BOLT),
        *domain_rows(controller.session, domains[index], sets),
        transient_switch(controller.session, transient, controller.opens(domain_sheet, side, index, not transient)),
        w.button(
            t("lcg.ui.remove_domain"),
            controller.sends(c.RemoveDomain(side=side, domain=index)),
            "remove-domain",
            quiet=True,
        ),
    ]
    pad = adding_pad(controller.session, domains[index], sets, transient)
    return Sheet(t("lcg.ui.domain", player=player(controller, side), number=index + 1), body, [pad])
