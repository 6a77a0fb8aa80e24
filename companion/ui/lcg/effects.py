"""The standing buttons of full mode: card text, and what may be played now."""

import flet as ft

from companion.games.lcg import commands as c
from companion.games.lcg import names, timing
from companion.games.lcg.cards import Card
from companion.games.lcg.data import TRIGGERS, Side, other
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.guidance import why
from companion.ui.lcg import card_text, look
from companion.ui.lcg.common import Game, own_sides, player, side_choice
from companion.ui.lcg.domains import domain_row
from companion.ui.lcg.look import PALETTE
from companion.ui.lcg.paying import ability_sheet, find_card, finder_for, likely_player
from companion.ui.lcg.piece_sheet import piece_grid
from companion.ui.lcg.story_sheets import tokens_sheet
from companion.ui.parts import key
from companion.ui.sheets import Sheet


def standing_keys(game: Game, last: ft.Control | None = None, events: bool = True) -> ft.Control:
    if game.table.watches:
        return el.Container()
    t, event = game.t, game.session.tap(find_card, game, likely_player(game))
    keys = [
        *([key(t("lcg.type.event"), event, "event", look.DECK)] if events else []),
        key(t("lcg.ui.effect"), game.opens(effect_sheet), "effect", look.EFFECT),
        key(t("lcg.ui.timing"), game.opens(timing_sheet), "timing", look.TIMING),
    ]
    return w.even_row([*keys, *([last] if last else [])], 4)


def effect_sheet(game: Game) -> Sheet:
    t, state, side = game.t, game.state, likely_player(game)
    keys = [
        key(
            t("lcg.ui.ability"),
            game.opens(ability_sheet, c.PayAbility(side=side, domain=0, cost=1)),
            "ability",
            ft.Icons.BOLT,
        ),
        key(t("lcg.ui.tokens"), game.opens(tokens_sheet, {}), "move-tokens", ft.Icons.TOLL),
        key(t("lcg.ui.put_into_play"), game.session.tap(put_into_play, game, side), "put", ft.Icons.LOGIN),
        key(t("lcg.ui.domains"), game.opens(domains_sheet), "domains", ft.Icons.LAYERS),
    ]
    body: list[ft.Control] = [w.grid(keys, 2)]
    for owner in (state.active, other(state.active)):
        if pieces := state.controlled(owner):
            body += [w.caption(player(game, owner)), piece_grid(game, pieces)]
    return Sheet(t("lcg.ui.card_text"), body, shape=look.EFFECT, colour=PALETTE.accent)


def put_into_play(game: Game, side: Side) -> None:
    def put(card: Card) -> None:
        game.send(c.PutIntoPlay(side=side, card=card.id))

    def top() -> list[ft.Control]:
        piles = w.list_row(
            game.t("lcg.ui.from_discard"), "", game.opens(_piles_sheet, side), "from-discard", ft.Icons.DELETE
        )
        return [side_choice(game, side, lambda picked: game.session.tap(put_into_play, game, picked)), piles]

    finder = finder_for(game, side, game.t("lcg.ui.put_into_play"), put)
    finder.change({"types": ("character", "support", "conspiracy"), "top": top})
    finder.open()


def _piles_sheet(game: Game, side: Side) -> Sheet:
    t, state, body = game.t, game.state, []
    for pile in (side, other(side)):
        cards = [card for card in map(state.card, dict.fromkeys(state.players[pile].discard)) if card.type != "event"]
        body.append(w.caption(t("lcg.ui.discard_of", player=player(game, pile))))
        body += [
            w.list_row(
                card_text.title(card),
                card_text.summary(t, card),
                game.sends(c.PutIntoPlay(side=side, card=card.id, from_discard=pile)),
                f"card-{pile}-{card.id}",
            )
            for card in cards
        ] or [w.text(t("app.none"), colour=theme.MUTED)]
    return Sheet(t("lcg.ui.comes_to", player=player(game, side)), body, tall=True)


def domains_sheet(game: Game) -> Sheet:
    t, body = game.t, []
    for side in own_sides(game):
        add = w.button(
            t("lcg.topic.add_domain"),
            game.sends(c.AddDomain(side=side)),
            f"add-domain-{side}",
            ft.Icons.ADD,
            quiet=True,
        )
        body += [w.caption(player(game, side)), domain_row(game, side, correcting=True), add]
    return Sheet(t("lcg.ui.domains"), body)


def timing_sheet(game: Game) -> Sheet:
    t, state = game.t, game.state
    rulings = {kind: (t(f"lcg.trigger.{kind}"), *timing.ruling(state, kind)) for kind in TRIGGERS}
    rows = [
        w.list_row(
            t("lcg.ui.may" if allowed else "lcg.ui.may_not", what=title),
            t.text(reason),
            why(game, *reason.rules),
            f"timing-{kind}",
            ft.Icons.CHECK if allowed else ft.Icons.BLOCK,
            colour=theme.TEXT if allowed else theme.DANGER,
        )
        for kind, (title, allowed, reason) in rulings.items()
    ]
    operations = w.text(t("lcg.no.operations_only"), theme.LABEL, theme.MUTED)
    return Sheet(
        t("lcg.ui.timing_title", phase=names.phase(state.phase)),
        [*rows, operations],
        shape=look.TIMING,
        colour=PALETTE.accent,
    )
