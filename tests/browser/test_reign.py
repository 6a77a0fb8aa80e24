"""Reign of Cthulhu in Chromium at 390 x 844, within the design's tap budgets."""

from datetime import UTC, datetime

from companion.engine.commands import Choose, Tell
from companion.engine.frozen import replace
from companion.engine.game import play
from companion.engine.match import Match
from companion.games.reign.game import GAME
from companion.games.reign.model import commands as c
from companion.storage.exchange import export
from companion.table.library import Library
from tests.games.reign.sample import SETUP
from tests.games.reign.scene import Scene


def saved_state(library):
    library = Library(library.games_dir.parent)
    return library.open(library.listings()[0].id).match.state


def stage(library, state, script, wanted):
    """Save a situation under the first seed whose cards and dice give the script the result wanted."""
    for seed in range(5000):
        after = state
        for command in script:
            command = command(after) if callable(command) else command
            if GAME.refusal(after, command):
                break
            after = play(GAME, after, command, seed)[0].state
        else:
            if wanted(after):
                library.import_game(export(Match(GAME, seed, {}, datetime.now(UTC), (), state)).content)
                return after
    raise AssertionError("no seed gives that result")


def test_a_first_game_then_the_last_groups_set_up_in_three_taps(server, phone_at, library):
    phone = phone_at(server.url, "ro-RO")
    phone.sees("Ce jucăm?")
    phone.tap("new-reign", "players-3")
    phone.type("Nume 1", "Ștefan")
    phone.tap("difficulty-standard", "start", "back")
    phone.taps = 0
    phone.tap("new-reign", "start")
    phone.sees("9, 9, 9, 9", "3 cultiști", "1 Shoggoth")
    assert phone.taps <= 3
    assert [player.name for player in saved_state(library).players] == ["Ștefan", "", ""]
    assert {url.split("/")[2] for url in phone.requests if url.startswith("http")} == {f"127.0.0.1:{server.port}"}


def test_light_turns_within_budget_then_a_reload_a_restart_and_undo(server, serve, phone_at, library):
    opening = play(GAME, Match.begin(GAME, SETUP, 0).state, Choose(option="continue"), 0)[0].state

    def first_card_is_full(state):
        return c.FlagRitual(placement=state.recap.placements[0])

    script = c.Summon(), c.ReportEvilStirs(), c.ReportRoll(seat=0), c.Summon(), first_card_is_full
    expected = stage(library, opening, script, lambda state: not state.agenda and len(state.old_ones) == 2)
    phone = phone_at(server.url)
    phone.tap("resume")

    phone.taps = 0
    phone.tap("main")
    phone.sees("Ștefan’s summoning", "Next: Doctor, turn 2")
    assert phone.taps == 1

    phone.taps = 0
    phone.tap("evil-stirs", "player-0", "roll", "main", "ritual-summoning*")
    phone.sees("already 3: ritual", "Old One 2 of 7")
    assert phone.taps <= 8
    assert saved_state(library) == expected

    phone.reload()
    phone.sees("already 3: ritual", "Next: Ștefan, turn 3")
    server.stop()
    serve(port=server.port)
    phone.reload()
    phone.sees("already 3: ritual")
    phone.tap("undo", "undo", "undo", "redo", "main", "ritual-summoning*")
    phone.sees("already 3: ritual")
    assert saved_state(library) == expected


def test_a_late_ritual_has_a_shoggoth_taken_back_then_a_player_joins_and_the_table_gives_up(server, phone_at, library):
    scene = Scene(mode="light", two_rituals_for_paranoia=False).do(c.ReportEvilStirs()).tell("paranoia", "yig", "woods")
    stage(library, scene.state, (), lambda state: True)
    phone = phone_at(server.url)
    phone.tap("resume", "ritual-sanity_die:0:0-3", "tell-shub_niggurath")
    phone.tap("place-cafe", "place-diner", "place-market", "place-swamp")
    phone.sees("First take back", "Take a Shoggoth back to the supply: Woods.")
    phone.tap("menu", "roster", "add-player")
    phone.type("Name", "Ana")
    phone.tap("pick-hunter")
    phone.sees("Ana joins")
    phone.tap("menu", "give-up", "end-as-lost")
    phone.sees("Defeat", "The investigators gave up.")
    assert [player.name for player in saved_state(library).players] == ["", "", "Ana"]


def test_the_example_turn_in_full_mode_within_budget(server, phone_at, library):
    scene = Scene("detective", "occultist").at("hospital").at("graveyard", seat=1).sanity(2).sealed("innsmouth")
    scene.shoggoths("factory", "wharf").cultists(graveyard=1).holding("innsmouth", "kingsport")
    scene.summoning_deck(["woods"], ["hospital"], ["cafe", "park"])
    start = replace(scene.state, options=replace(scene.state.options, by_table=("player_deck",)), report=())
    script = (
        c.Walk(route=("factory",)),
        c.TakeBus(to="graveyard", card="innsmouth"),
        c.DefeatCultist(),
        c.Trade(giver=0, taker=1, card="kingsport"),
        c.EndActions(first_card="arkham"),
        Tell(outcome="dunwich"),
        c.Summon(),
    )

    def as_in_the_booklet(state):
        rolls = [line.args["face"].name for line in state.report if line.name == "roll"]
        return rolls == ["delirium", "blank"] and not state.players[0].sane

    expected = stage(library, start, script, as_in_the_booklet)
    phone = phone_at(server.url, "it-IT")
    phone.tap("resume")

    phone.taps = 0
    phone.tap("place-factory")
    phone.sees("Delirio")
    phone.tap("place-graveyard", "way-bus-innsmouth", "defeat_cultist", "trade", "trade-0-1-kingsport")
    phone.tap("card-arkham", "card-dunwich", "main")
    phone.sees("Bosco", "Banco dei Pegni", "Cimitero", "Ospedale")
    phone.tap("main")
    phone.sees("Di turno: Occultista")
    assert phone.taps <= 14
    assert saved_state(library) == expected

    phone.tap("place-market", "menu", "settings", "language-en", "close", "close")
    phone.reload()
    phone.sees("Occultist’s turn", "2 actions", "walks from Graveyard to Market")


def test_a_full_game_is_set_up_through_the_screens_and_drops_to_light(server, phone_at, library):
    phone = phone_at(server.url)
    phone.tap("new-reign", "mode-full", "start", "main", *["card-arkham"] * 4, *["card-dunwich"] * 3)
    phone.tap("card-relic", "tell-warded_box")
    phone.sees("Detective’s turn", "4 actions")
    assert phone.taps <= 18
    assert [player.hand[-1] for player in saved_state(library).players] == ["arkham", "warded_box"]
    phone.tap("menu", "drop-to-light", "drop")
    phone.sees("Summon 2 cards")
    assert (saved_state(library).mode, saved_state(library).deck.size) == ("light", 44)
