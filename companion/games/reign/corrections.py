"""Setting any counter, figure or card to what is on the table. No rule fires on the way."""

from companion.engine.messages import Message, Refusal, impossible, message, term
from companion.engine.records import LONGEST_NAME, replace, toggled
from companion.games.reign import commands, names, real_cards
from companion.games.reign.commands import Zone
from companion.games.reign.data import BOX, CARDS_PER_TURN, RELICS, SOURCES, TOWNS, Card
from companion.games.reign.narration import Role, named, role_of
from companion.games.reign.play import Play
from companion.games.reign.player_deck import resized
from companion.games.reign.sanity import flip
from companion.games.reign.state import Ending, State, Ward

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


def review_ending(play: Play) -> None:
    if play.state.ending == "given_up":
        return
    ending = standing_ending(play.state)
    if ending and ending != play.state.ending:
        play.end(ending)
    elif not ending and play.state.ending not in SHORTAGES:
        play.state = replace(play.state, ending=None)


def give_up(play: Play, command: commands.GiveUp) -> None:
    play.end("given_up")


def play_on_refusal(state: State, command: commands.PlayOn) -> Refusal | None:
    if state.ending not in SHORTAGES or state.cultist_supply < 0:
        return impossible("reign.no.play_on", "reign.losing")
    return None


def play_on(play: Play, command: commands.PlayOn) -> None:
    state = play.state
    play.state = replace(state, ending=None)
    play.say("reign.fixed.play_on")
    # Earlier releases saved this defeat with the Shoggoth already shown as placed, and with no task for it.
    last = state.report[-2:]
    shown = state.ending == "no_shoggoths" and list(map(role_of, last)) == [Role.SHOGGOTH, Role.ENDING]
    if shown and len(state.shoggoths) < BOX.shoggoths:
        play.move_shoggoth(None, named(last[0], "where"))


def set_sanity(play: Play, command: commands.SetSanity) -> None:
    player = play.state.players[command.seat]
    play.set_player(command.seat, replace(player, sanity=command.sanity))
    play.say("reign.fixed.sanity", player=player.called, sanity=command.sanity)
    if player.sane != (command.sanity > 0):
        flip(play, command.seat)


def cultists_refusal(state: State, command: commands.SetCultists) -> Refusal | None:
    if command.count - state.cultists_at(command.place) > max(0, state.cultist_supply):
        return impossible("reign.no.cultist_supply", "reign.components")
    return None


def set_cultists(play: Play, command: commands.SetCultists) -> None:
    play.add_cultists(command.place, command.count - play.state.cultists_at(command.place))
    play.say("reign.fixed.cultists", place=names.place(command.place), count=command.count)


def shoggoth_refusal(state: State, command: commands.PutShoggoth) -> Refusal | None:
    if command.origin == command.to:
        return impossible("reign.no.already_there")
    if command.origin is None and len(state.shoggoths) >= BOX.shoggoths:
        return impossible("reign.no.shoggoth_supply", "reign.shoggoths")
    if command.origin and command.origin not in state.shoggoths:
        return impossible("reign.no.shoggoth", "reign.shoggoths", place=names.place(command.origin))
    return None


def put_shoggoth(play: Play, command: commands.PutShoggoth) -> None:
    play.move_shoggoth(command.origin, command.to)
    origin, to = (names.place(place) if place else term("reign.zone.supply") for place in (command.origin, command.to))
    play.say("reign.fixed.shoggoth", origin=origin, to=to)


def put_investigator(play: Play, command: commands.PutInvestigator) -> None:
    player = play.state.players[command.seat]
    play.set_player(command.seat, replace(player, place=command.place))
    play.say("reign.fixed.investigator", player=player.called, place=names.place(command.place))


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


def put_card(play: Play, command: commands.PutCard) -> None:
    _count_card(play, command.card, command.origin, -1)
    _count_card(play, command.card, command.to, 1)
    origin, to = zone_name(play.state, command.origin), zone_name(play.state, command.to)
    play.say("reign.fixed.card", card=names.card(command.card), origin=origin, to=to)
    if isinstance(command.to, int):
        play.check_hand(command.to)


def _count_card(play: Play, card: Card, zone: Zone, change: int) -> None:
    state = play.state
    if isinstance(zone, int):
        (play.add_card if change > 0 else play.remove_card)(zone, card)
    elif zone == "discard":
        play.count_discard(card, change)
    elif zone == "box" and card in TOWNS:
        play.state = replace(state, boxed={**state.boxed, card: state.boxed[card] + change})
    elif zone == "deck":
        deck = replace(state.deck.counting(card, change), piles=resized(state.deck.piles, change, evil=False))
        play.state = replace(state, deck=deck)
    if card in RELICS and zone in ("deck", "relic_pile"):
        play.state = replace(play.state, unseen_relics=toggled(state.unseen_relics, card, change > 0))


def put_summoning_card(play: Play, command: commands.PutSummoningCard) -> None:
    deck = play.state.summoning
    if command.to == "discard":
        deck = deck.discarding(command.card)
    else:
        deck = deck.shuffling_into(command.card, 0 if command.to == "top" else -1)
    play.state = replace(play.state, summoning=deck)
    play.say("reign.fixed.summoning_card", place=names.place(command.card), to=term(f"reign.zone.{command.to}"))


def set_seal(play: Play, command: commands.SetSeal) -> None:
    state = play.state
    other_sign = None if state.elder_sign == command.town else state.elder_sign
    play.state = replace(
        state,
        sealed=toggled(state.sealed, command.town, command.seal != "open"),
        elder_sign=command.town if command.seal == "elder_sign" else other_sign,
    )
    play.say("reign.fixed.seal", town=names.town(command.town), seal=term(f"reign.seal.{command.seal}"))


def old_ones_refusal(state: State, command: commands.SetOldOnes) -> Refusal | None:
    awake = set(command.awake) - {"cthulhu"}
    if len(awake) < len(command.awake) or not set(command.cancelled) <= awake & set(BOX.permanent_old_ones):
        return impossible("reign.no.option")
    corrected = replace(state, old_ones=command.awake, cancelled=command.cancelled)
    if corrected.cultist_supply < min(0, state.cultist_supply):
        return impossible("reign.no.cultist_supply", "reign.azathoth")
    return None


def set_old_ones(play: Play, command: commands.SetOldOnes) -> None:
    play.state = replace(play.state, old_ones=command.awake, cancelled=command.cancelled)
    awake = tuple(
        message("reign.cancelled", old_one=names.old_one(name)) if name in command.cancelled else names.old_one(name)
        for name in command.awake
    )
    play.say("reign.fixed.old_ones", awake=awake or term("app.none"))


def set_turn(play: Play, command: commands.SetTurn) -> None:
    turn = replace(play.state.turn, actions_left=command.actions_left)
    if command.seat != turn.seat:
        turn = replace(turn, seat=command.seat, used=(), fought_here=False)
    if play.state.full:
        drawn = CARDS_PER_TURN * command.drawn
        turn = replace(turn, phase="draw" if drawn else "actions", cards_drawn=drawn)
    play.set_turn(turn)
    if play.state.full and not command.drawn:
        play.say("reign.fixed.actions", player=play.state.active.called, count=command.actions_left)
    else:
        play.say("reign.fixed.turn", player=play.state.active.called)


def cards_left_refusal(state: State, command: commands.SetCardsLeft) -> Refusal | None:
    if command.count < state.deck.evil_left:
        return impossible("reign.no.fewer_than_evil", count=state.deck.evil_left)
    return None


def set_cards_left(play: Play, command: commands.SetCardsLeft) -> None:
    deck = play.state.deck
    piles = resized(deck.piles, command.count - deck.size, evil=False)
    play.state = replace(play.state, deck=replace(deck, piles=piles))
    play.say("reign.fixed.cards_left", count=command.count)


def evil_left_refusal(state: State, command: commands.SetEvilStirsLeft) -> Refusal | None:
    deck = state.deck
    if state.full and deck.drawn:
        return impossible("reign.no.waiting")
    if command.count < deck.known.count("evil_stirs") or (not state.full and command.count > deck.size):
        return impossible("reign.no.option")
    return None


def set_evil_left(play: Play, command: commands.SetEvilStirsLeft) -> None:
    deck = play.state.deck
    change = command.count - deck.evil_left
    piles = resized(deck.piles, change, evil=True)
    if not play.state.full:
        # Light mode has counted the cards rightly, and only mistaken what they were.
        piles = resized(piles, -change, evil=False)
    play.state = replace(play.state, deck=replace(deck, piles=piles))
    play.say("reign.fixed.evil_left", count=command.count)


def set_relic_effect(play: Play, command: commands.SetRelicEffect) -> None:
    state = play.state
    if command.relic == "mi_go_eye":
        play.state = replace(state, mi_go_eye=command.active)
    elif command.relic == "bizarre_statue":
        play.state = replace(state, skip_summoning=command.active)
    else:
        play.state = replace(state, ward=Ward(state.turn.seat, state.turn.number) if command.active else None)
    play.say("reign.fixed.switch", what=names.card(command.relic), value=_on_or_off(command.active))


def name_refusal(name: str) -> Refusal | None:
    return impossible("reign.no.long_name", most=LONGEST_NAME) if len(name) > LONGEST_NAME else None


def rename_refusal(state: State, command: commands.Rename) -> Refusal | None:
    return name_refusal(command.name)


def rename(play: Play, command: commands.Rename) -> None:
    player = play.state.players[command.seat]
    play.set_player(command.seat, replace(player, name=command.name.strip()))
    play.say("reign.fixed.name", old=player.called, new=play.state.players[command.seat].called)


def set_options(play: Play, command: commands.SetOptions) -> None:
    old, new = play.state.options, command.options
    play.state = replace(play.state, options=new)
    for source in SOURCES:
        if (source in old.by_table) != (source in new.by_table):
            key = "reign.fixed.by_table" if source in new.by_table else "reign.fixed.by_app"
            play.say(key, source=names.source(source))
            (real_cards.hand_to_table if source in new.by_table else real_cards.hand_to_app)(play, source)
    for switch in ("reveal_singly", "two_rituals_for_paranoia", "roll_for_each_shoggoth"):
        if getattr(old, switch) != getattr(new, switch):
            play.say(
                "reign.fixed.switch",
                what=term(f"reign.switch.{switch}"),
                value=_on_or_off(getattr(new, switch)),
            )
    if old.levels != new.levels:
        play.say("reign.fixed.levels", levels=tuple(map(str, new.levels)))
    if old.shoggoth_icons != new.shoggoth_icons:
        play.say("reign.fixed.icons", places=tuple(map(names.place, new.shoggoth_icons)) or term("app.none"))


def _on_or_off(active: bool) -> Message:
    return term("app.on" if active else "app.off")
