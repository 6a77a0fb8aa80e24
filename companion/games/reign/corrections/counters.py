"""Setting any counter, figure or card to what is on the table. No rule fires on the way."""

from companion.engine.frozen import LONGEST_NAME, replace, toggled
from companion.engine.messages import Message, Refusal, impossible, message, term
from companion.games.reign.cards import real_cards
from companion.games.reign.instructions.narration import Role, named, role_of
from companion.games.reign.model import commands, names
from companion.games.reign.model.commands import Zone
from companion.games.reign.model.data import BOX, CARDS_PER_TURN, RELICS, SOURCES, TOWNS, Card
from companion.games.reign.model.player_deck import resized
from companion.games.reign.model.state import Ending, State, Ward
from companion.games.reign.model.transition import Transition
from companion.games.reign.mythos.sanity import flip

SHORTAGES: tuple[Ending, ...] = ("no_cultists", "no_shoggoths", "no_cards")


def standing_ending(state: State) -> Ending | None:
    """The ending that the state itself shows, unlike a shortage, which is an event."""
    if len(state.sealed) == len(TOWNS):
        return "sealed"
    if "cthulhu" in state.old_ones:
        return "cthulhu"
    if state.cultist_supply < 0:
        return "no_cultists"
    return None if any(player.sane for player in state.players) else "all_insane"


def review_ending(transition: Transition) -> None:
    if transition.state.ending == "given_up":
        return
    ending = standing_ending(transition.state)
    if ending and ending != transition.state.ending:
        transition.end(ending)
    elif not ending and transition.state.ending not in SHORTAGES:
        transition.state = replace(transition.state, ending=None)


def give_up(transition: Transition, command: commands.GiveUp) -> None:
    transition.end("given_up")


def play_on_refusal(state: State, command: commands.PlayOn) -> Refusal | None:
    if state.ending not in SHORTAGES or state.cultist_supply < 0:
        return impossible("reign.no.play_on", "reign.losing")
    return None


def play_on(transition: Transition, command: commands.PlayOn) -> None:
    state = transition.state
    transition.state = replace(state, ending=None)
    transition.say("reign.fixed.play_on")
    # Earlier releases saved this defeat with the Shoggoth already shown as placed, and with no task for it.
    last = state.report[-2:]
    shown = state.ending == "no_shoggoths" and list(map(role_of, last)) == [Role.SHOGGOTH, Role.ENDING]
    if shown and len(state.shoggoths) < BOX.shoggoths:
        transition.move_shoggoth(None, named(last[0], "where"))


def set_sanity(transition: Transition, command: commands.SetSanity) -> None:
    player = transition.state.players[command.seat]
    transition.set_player(command.seat, replace(player, sanity=command.sanity))
    transition.say("reign.fixed.sanity", player=player.called, sanity=command.sanity)
    if player.sane != (command.sanity > 0):
        flip(transition, command.seat)


def cultists_refusal(state: State, command: commands.SetCultists) -> Refusal | None:
    if command.count - state.cultists_at(command.place) > max(0, state.cultist_supply):
        return impossible("reign.no.cultist_supply", "reign.components")
    return None


def set_cultists(transition: Transition, command: commands.SetCultists) -> None:
    transition.add_cultists(command.place, command.count - transition.state.cultists_at(command.place))
    transition.say("reign.fixed.cultists", place=names.place(command.place), count=command.count)


def shoggoth_refusal(state: State, command: commands.PutShoggoth) -> Refusal | None:
    if command.origin == command.to:
        return impossible("reign.no.already_there")
    if command.origin is None and len(state.shoggoths) >= BOX.shoggoths:
        return impossible("reign.no.shoggoth_supply", "reign.shoggoths")
    if command.origin and command.origin not in state.shoggoths:
        return impossible("reign.no.shoggoth", "reign.shoggoths", place=names.place(command.origin))
    return None


def put_shoggoth(transition: Transition, command: commands.PutShoggoth) -> None:
    transition.move_shoggoth(command.origin, command.to)
    origin, to = (names.place(place) if place else term("reign.zone.supply") for place in (command.origin, command.to))
    transition.say("reign.fixed.shoggoth", origin=origin, to=to)


def put_investigator(transition: Transition, command: commands.PutInvestigator) -> None:
    player = transition.state.players[command.seat]
    transition.set_player(command.seat, replace(player, place=command.place))
    transition.say("reign.fixed.investigator", player=player.called, place=names.place(command.place))


def zone_name(state: State, zone: Zone) -> Message:
    if isinstance(zone, int):
        return message("reign.zone.hand", player=state.players[zone].called)
    return term(f"reign.zone.{zone}")


def copies_in(state: State, card: Card, zone: Zone) -> int:
    if isinstance(zone, int):
        return state.players[zone].hand.count(card)
    if card in TOWNS:
        return {"deck": state.deck.clues, "discard": state.discard, "box": state.boxed}.get(zone, {}).get(card, 0)
    if zone in ("deck", "relic_pile"):
        return int(card in state.unseen_relics and (state.deck.relics if zone == "deck" else state.relic_pile) > 0)
    return int(zone == "discard" and card in state.spent_relics)


def zones_for(state: State, card: Card) -> list[Zone]:
    return [*range(len(state.players)), "deck", "discard", "box" if card in TOWNS else "relic_pile"]


def card_refusal(state: State, command: commands.PutCard) -> Refusal | None:
    zones = zones_for(state, command.card)
    if command.origin == command.to:
        return impossible("reign.no.already_there")
    if command.origin not in zones or command.to not in zones:
        return impossible("reign.no.option")
    if not copies_in(state, command.card, command.origin):
        return impossible("reign.no.not_in_zone", card=names.card(command.card), zone=zone_name(state, command.origin))
    return None


def put_card(transition: Transition, command: commands.PutCard) -> None:
    _count_card(transition, command.card, command.origin, -1)
    _count_card(transition, command.card, command.to, 1)
    origin, to = zone_name(transition.state, command.origin), zone_name(transition.state, command.to)
    transition.say("reign.fixed.card", card=names.card(command.card), origin=origin, to=to)
    if isinstance(command.to, int):
        transition.check_hand(command.to)


def _count_card(transition: Transition, card: Card, zone: Zone, change: int) -> None:
    state = transition.state
    if isinstance(zone, int):
        (transition.add_card if change > 0 else transition.remove_card)(zone, card)
    elif zone == "discard":
        transition.count_discard(card, change)
    elif zone == "box" and card in TOWNS:
        transition.state = replace(state, boxed={**state.boxed, card: state.boxed[card] + change})
    elif zone == "deck":
        deck = replace(state.deck.counting(card, change), piles=resized(state.deck.piles, change, evil=False))
        transition.state = replace(state, deck=deck)
    if card in RELICS and zone in ("deck", "relic_pile"):
        transition.state = replace(transition.state, unseen_relics=toggled(state.unseen_relics, card, change > 0))


def put_summoning_card(transition: Transition, command: commands.PutSummoningCard) -> None:
    deck = transition.state.summoning
    if command.to == "discard":
        deck = deck.discarding(command.card)
    else:
        deck = deck.shuffling_into(command.card, 0 if command.to == "top" else -1)
    transition.state = replace(transition.state, summoning=deck)
    transition.say("reign.fixed.summoning_card", place=names.place(command.card), to=term(f"reign.zone.{command.to}"))


def set_seal(transition: Transition, command: commands.SetSeal) -> None:
    state = transition.state
    other_sign = None if state.elder_sign == command.town else state.elder_sign
    transition.state = replace(
        state,
        sealed=toggled(state.sealed, command.town, command.seal != "open"),
        elder_sign=command.town if command.seal == "elder_sign" else other_sign,
    )
    transition.say("reign.fixed.seal", town=names.town(command.town), seal=term(f"reign.seal.{command.seal}"))


def old_ones_refusal(state: State, command: commands.SetOldOnes) -> Refusal | None:
    awake = set(command.awake) - {"cthulhu"}
    if len(awake) < len(command.awake) or not set(command.cancelled) <= awake & set(BOX.permanent_old_ones):
        return impossible("reign.no.option")
    corrected = replace(state, old_ones=command.awake, cancelled=command.cancelled)
    if corrected.cultist_supply < min(0, state.cultist_supply):
        return impossible("reign.no.cultist_supply", "reign.azathoth")
    return None


def set_old_ones(transition: Transition, command: commands.SetOldOnes) -> None:
    transition.state = replace(transition.state, old_ones=command.awake, cancelled=command.cancelled)
    awake = tuple(
        message("reign.cancelled", old_one=names.old_one(name)) if name in command.cancelled else names.old_one(name)
        for name in command.awake
    )
    transition.say("reign.fixed.old_ones", awake=awake or term("app.none"))


def set_turn(transition: Transition, command: commands.SetTurn) -> None:
    turn = replace(transition.state.turn, actions_left=command.actions_left)
    if command.seat != turn.seat:
        turn = replace(turn, seat=command.seat, used=(), fought_here=False)
    if transition.state.full:
        drawn = CARDS_PER_TURN * command.drawn
        turn = replace(turn, phase="draw" if drawn else "actions", cards_drawn=drawn)
    transition.set_turn(turn)
    if transition.state.full and not command.drawn:
        transition.say("reign.fixed.actions", player=transition.state.active.called, count=command.actions_left)
    else:
        transition.say("reign.fixed.turn", player=transition.state.active.called)


def cards_left_refusal(state: State, command: commands.SetCardsLeft) -> Refusal | None:
    if command.count < state.deck.evil_left:
        return impossible("reign.no.fewer_than_evil", count=state.deck.evil_left)
    return None


def set_cards_left(transition: Transition, command: commands.SetCardsLeft) -> None:
    deck = transition.state.deck
    piles = resized(deck.piles, command.count - deck.size, evil=False)
    transition.state = replace(transition.state, deck=replace(deck, piles=piles))
    transition.say("reign.fixed.cards_left", count=command.count)


def evil_left_refusal(state: State, command: commands.SetEvilStirsLeft) -> Refusal | None:
    deck = state.deck
    if state.full and deck.drawn:
        return impossible("reign.no.waiting")
    if command.count < deck.known.count("evil_stirs") or (not state.full and command.count > deck.size):
        return impossible("reign.no.option")
    return None


def set_evil_left(transition: Transition, command: commands.SetEvilStirsLeft) -> None:
    deck = transition.state.deck
    change = command.count - deck.evil_left
    piles = resized(deck.piles, change, evil=True)
    if not transition.state.full:
        # Light mode has counted the cards rightly, and only mistaken what they were.
        piles = resized(piles, -change, evil=False)
    transition.state = replace(transition.state, deck=replace(deck, piles=piles))
    transition.say("reign.fixed.evil_left", count=command.count)


def set_relic_effect(transition: Transition, command: commands.SetRelicEffect) -> None:
    state = transition.state
    if command.relic == "mi_go_eye":
        transition.state = replace(state, mi_go_eye=command.active)
    elif command.relic == "bizarre_statue":
        transition.state = replace(state, skip_summoning=command.active)
    else:
        transition.state = replace(state, ward=Ward(state.turn.seat, state.turn.number) if command.active else None)
    transition.say("reign.fixed.switch", what=names.card(command.relic), value=_on_or_off(command.active))


def name_refusal(name: str) -> Refusal | None:
    return impossible("reign.no.long_name", most=LONGEST_NAME) if len(name) > LONGEST_NAME else None


def rename_refusal(state: State, command: commands.Rename) -> Refusal | None:
    return name_refusal(command.name)


def rename(transition: Transition, command: commands.Rename) -> None:
    player = transition.state.players[command.seat]
    transition.set_player(command.seat, replace(player, name=command.name.strip()))
    transition.say("reign.fixed.name", old=player.called, new=transition.state.players[command.seat].called)


def set_options(transition: Transition, command: commands.SetOptions) -> None:
    old, new = transition.state.options, command.options
    transition.state = replace(transition.state, options=new)
    for source in SOURCES:
        if (source in old.by_table) != (source in new.by_table):
            key = "reign.fixed.by_table" if source in new.by_table else "reign.fixed.by_app"
            transition.say(key, source=names.source(source))
            (real_cards.hand_to_table if source in new.by_table else real_cards.hand_to_app)(transition, source)
    for switch, before, after in (
        ("reveal_singly", old.reveal_singly, new.reveal_singly),
        ("two_rituals_for_paranoia", old.two_rituals_for_paranoia, new.two_rituals_for_paranoia),
        ("roll_for_each_shoggoth", old.roll_for_each_shoggoth, new.roll_for_each_shoggoth),
    ):
        if before != after:
            transition.say("reign.fixed.switch", what=term(f"reign.switch.{switch}"), value=_on_or_off(after))
    if old.levels != new.levels:
        transition.say("reign.fixed.levels", levels=tuple(map(str, new.levels)))
    if old.shoggoth_icons != new.shoggoth_icons:
        transition.say("reign.fixed.icons", places=tuple(map(names.place, new.shoggoth_icons)) or term("app.none"))


def _on_or_off(active: bool) -> Message:
    return term("app.on" if active else "app.off")
