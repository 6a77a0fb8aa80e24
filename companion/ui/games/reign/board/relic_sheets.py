"""Choosing a relic to play."""

from companion.games.reign.model import names
from companion.games.reign.model.commands import PlayRelic
from companion.games.reign.model.data import RELICS
from companion.ui import theme
from companion.ui.games.reign.appearance import PALETTE, RELIC
from companion.ui.games.reign.common import Controller, own, own_seats
from companion.ui.play.rule_links import keywords, why_button
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def relic_sheet(controller: Controller, seat: int | None = None) -> Sheet:
    if seat is None:
        mine, active = own_seats(controller), controller.state.turn.seat
        seat = mine[0] if mine and active not in mine else active
    body = _held(controller) if controller.state.full else _any(controller, seat)
    return Sheet(
        controller.t("reign.ui.play_relic"), body, shape=RELIC, colour=PALETTE.accent, tall=not controller.state.full
    )


def _held(controller: Controller) -> list[Element]:
    t, state = controller.t, controller.state
    rows: list[Element] = []
    for seat in state.seats:
        for relic in state.players[seat].relics:
            command = PlayRelic(seat=seat, relic=relic)
            refusal = controller.refusal(command)
            title = f"{t.text(names.card(relic))} · {t.text(state.players[seat].called)}"
            detail = t.text(refusal.reason) if refusal else t(f"reign.rule.{relic}")
            colour = theme.MUTED if refusal or not controller.may_send(command) else theme.TEXT
            row = w.list_row(title, detail, own(controller.sends(command)), f"play-{relic}", colour=colour, expand=1)
            rows.append(w.row([row, *why_button(controller, f"why-{relic}", f"reign.{relic}")], 0))
    return rows or [w.text(t("reign.ui.no_relics"), colour=theme.MUTED)]


def _any(controller: Controller, seat: int) -> list[Element]:
    t, state = controller.t, controller.state
    players = [
        w.choice(t.text(player.called), index == seat, controller.opens(relic_sheet, index), f"holder-{index}", PALETTE)
        for index, player in enumerate(state.players)
        if controller.may_send(PlayRelic(seat=index, relic=RELICS[0]))
    ]
    by_name = sorted(RELICS, key=lambda relic: t.text(names.card(relic)))
    relics = [
        w.button(
            t.text(names.card(relic)),
            own(controller.sends(PlayRelic(seat=seat, relic=relic))),
            f"play-{relic}",
            detail=t("reign.ui.spent") if relic in state.spent_relics else t(f"reign.gist.{relic}"),
            quiet=relic in state.spent_relics,
        )
        for relic in by_name
    ]
    return [
        w.caption(t("reign.ui.who_plays")),
        w.grid(players, 3 if len(players) == 3 else 2),
        w.caption(t("reign.ui.which_relic")),
        w.grid(relics, 2),
        # A tap above plays the relic, and the grid has no room for a second target.
        w.caption(t("app.rules.why")),
        *keywords(controller, ("reign.relics", *(f"reign.{relic}" for relic in by_name))),
    ]
