"""What each seat may see and do."""

from datetime import UTC, datetime
from importlib import import_module
from random import Random

import pytest

from companion.engine.match import STALE, Match
from companion.engine.messages import AFTERWARDS
from companion.games import GAME_IDS, load_game
from companion.games.descent.model import commands as d
from companion.games.descent.model.cards import OVERLORD_CARDS, card_of
from companion.games.descent.model.options import Options, Setup
from companion.games.lcg.model import commands as lcg
from companion.games.reign.model import commands as reign
from companion.i18n import translator
from companion.storage.exchange import export
from companion.storage.format import SaveError
from companion.table.access.phones import WATCHING
from tests.games.descent.scene import Scene as Quest
from tests.games.lcg.scene import Scene as Duel
from tests.games.reign.scene import Scene as Reign
from tests.sampling import sample_setup
from tests.table.access.lan import Lan

t = translator("en")


@pytest.fixture
def lan(library):
    return Lan(library)


def staged(library, game_id, scene):
    return library.import_game(export(Match(load_game(game_id), 1, {}, datetime.now(UTC), (), scene.state)).content)


def chairs(lan, open_match, *seats):
    return [lan.seat(open_match, seat).open(open_match.id) for seat in seats]


def said(access, command, overrule=False):
    refusal = access.submit(command, access.match.revision, overrule)
    return refusal and t.text(refusal.reason)


@pytest.fixture
def quest(library):
    open_match = library.start("descent", Setup(heroes=("mordrog", "lyssa")), seed=1)
    open_match.submit(d.Begin(), 0)
    return open_match


def hero_ids(open_match):
    return [hero.id for hero in open_match.match.state.heroes]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_legal_move_belongs_to_a_seat_and_any_command_has_known_owners(game_id):
    meddling, game = (
        import_module(f"tests.games.{game_id}.meddling"),
        load_game(game_id),
    )
    for seed in range(12):
        random = Random(seed)
        match = Match.begin(game, meddling.any_setup(random), seed)
        for _ in range(120):
            seats, legal = set(game.seats(match.state)), game.legal(match.state)
            if not legal:
                break
            for move in legal:
                assert set() < set(game.owners(match.state, move)) <= seats, move
            stray = meddling.any_command(match.state, random)
            assert game.refusal(match.state, stray) or set(game.owners(match.state, stray)) <= seats, stray
            match.submit(random.choice(legal), match.revision)


def test_an_investigator_acts_only_on_their_own_turn_and_cannot_overrule_that(lan, library):
    open_match = staged(library, "reign", Reign("detective", "doctor"))
    detective, doctor = chairs(lan, open_match, "0", "1")
    walk = next(move for move in open_match.match.game.legal(open_match.match.state) if isinstance(move, reign.Walk))
    assert said(doctor, walk, overrule=True) == "That is for another phone: Detective."
    assert said(doctor, reign.SetSanity(seat=0, sanity=1)) == "That is for another phone: Detective."
    assert said(doctor, reign.DropToLight()) == "That is for another phone: Host."
    assert (said(doctor, reign.SetSanity(seat=1, sanity=1)), said(detective, walk)) == (None, None)


def test_a_card_player_adds_only_their_own_tokens_and_two_at_once_both_count(lan, library):
    open_match = staged(library, "lcg", Duel(mode="light"))
    first, second = chairs(lan, open_match, "0", "1")
    story = open_match.match.state.stories[0].id
    assert said(second, lcg.AddToken(story=story, side=0)).startswith("That is for another phone")
    assert first.submit(lcg.AddToken(story=story, side=0), 0) is None
    assert second.submit(lcg.AddToken(story=story, side=1), 0) is None
    assert open_match.match.state.stories[0].tokens == (1, 1)


def test_an_attack_is_the_attackers_but_its_dodge_is_the_defenders(lan, library):
    scene = Quest("mordrog", "lyssa", by_table=()).facing("beastman")
    open_match = staged(library, "descent", scene)
    mordrog, lyssa = hero_ids(open_match)
    monster = open_match.match.state.monsters[0].id
    overlord, dodger, other = chairs(lan, open_match, "overlord", mordrog, lyssa)
    assert said(dodger, d.SetOrder(hero=mordrog, order="dodge")) is None
    for command in (d.StartOverlordTurn(), d.Activate(monster=monster)):
        assert said(dodger, command, overrule=True) == "That is for another phone: Overlord."
        assert said(overlord, command, overrule=True) is None
    assert said(overlord, d.DeclareAttack(figure=monster, aim={"targets": (mordrog,)})) is None
    assert (said(dodger, d.Roll()), said(overlord, d.Roll())) == ("That is for another phone: Overlord.", None)
    assert overlord.barred(d.TellResult(told={"damage": 7}))
    reroll = d.Reroll(dice=(0,))
    assert [said(access, reroll) for access in (overlord, other, dodger)] == [
        *["That is for another phone: Mordrog."] * 2,
        None,
    ]


def test_against_the_app_the_heroes_run_its_turn_but_never_see_its_hand_or_reasons(lan, library):
    open_match = library.start("descent", Setup(heroes=("mordrog", "lyssa"), options=Options(automated="hard")), seed=1)
    (hero,) = chairs(lan, open_match, hero_ids(open_match)[0])
    assert (said(hero, d.Begin()), said(hero, d.StartOverlordTurn())) == (None, None)
    assert any(line.secret_of for entry in open_match.entries(AFTERWARDS) for line in entry.narration)
    assert not any(line.secret_of for entry in hero.entries(AFTERWARDS) for line in entry.narration)
    assert (hero.view("overlord").overlord.hand, len(open_match.match.state.overlord.hand) > 0) == ((), True)
    while said(hero, d.CompleteQuest()):
        said(hero, open_match.match.game.legal(open_match.match.state)[0])
    readers = (hero, lan.host.open(open_match.id))
    told = [any(line.secret_of for entry in one.entries(AFTERWARDS) for line in entry.narration) for one in readers]
    assert told == [False, True]


def test_the_host_sees_the_hand_only_until_the_overlord_has_a_phone(lan, quest):
    host, hand = lan.host.open(quest.id), quest.match.state.overlord.hand
    assert host.view("overlord").overlord.hand == hand != ()
    overlord, hero, display = chairs(lan, quest, "overlord", hero_ids(quest)[0], WATCHING)
    assert said(host, d.StartOverlordTurn()) is None
    assert any(line.secret_of for entry in overlord.entries("overlord") for line in entry.narration)
    for access in (host, hero, display):
        assert access.view("overlord") == quest.view(None)
        assert not any(line.secret_of for entry in access.entries("overlord") for line in entry.narration)
    lan.host.revoke(quest.id, "overlord")
    assert (overlord.view("overlord").overlord.hand, host.view("overlord")) == ((), quest.match.state)


def test_a_refusal_does_not_tell_which_cards_are_in_the_hand(lan, quest):
    overlord, hero = chairs(lan, quest, "overlord", hero_ids(quest)[0])
    tries = [kind(card=card) for card in OVERLORD_CARDS for kind in (d.PlayCard, d.Discard)]
    for access in (lan.host.open(quest.id), hero):
        assert len({t.text(access.refusal(one).reason) for one in tries} | {said(access, one) for one in tries}) == 1
    assert said(overlord, d.Discard(card=card_of(quest.match.state.overlord.hand[0]))) is None


def test_a_display_can_do_nothing(lan, quest):
    (display,) = chairs(lan, quest, WATCHING)
    assert all(said(display, move) for move in quest.match.game.legal(quest.match.state))
    assert display.undo(quest.match.revision)
    assert quest.match.revision == 1


def test_of_two_taps_on_one_state_the_second_is_stale(lan, quest):
    first, second = chairs(lan, quest, *hero_ids(quest))
    before = quest.match.state.conquest
    assert (first.submit(d.ActivateGlyph(), 1), second.submit(d.ActivateGlyph(), 1)) == (None, STALE)
    assert (quest.match.state.conquest, t.text(quest.latest.who)) == (before + 3, "Mordrog")


def test_a_seat_undoes_and_redoes_only_its_own_step_and_the_host_any(lan, quest, library):
    first, second = chairs(lan, quest, *hero_ids(quest))
    said(first, d.ActivateGlyph())
    assert "another phone: Mordrog" in t.text(second.undo(2).reason)
    assert first.undo(2) is None
    assert (quest.latest.kind, t.text(quest.latest.who)) == ("undo", "Mordrog")
    assert "another phone: Mordrog" in t.text(second.redo(3).reason)
    assert "another phone: Host" in t.text(first.undo(3).reason)
    assert lan.host.open(quest.id).redo(3) is None
    assert library.import_game(library.export(quest.id).content).match.history[1].by == (hero_ids(quest)[0],)


def test_an_export_needs_the_overlords_yes_each_time(lan, quest):
    assert lan.host.export(quest.id)
    overlord, hero = (lan.seat(quest, seat) for seat in ("overlord", hero_ids(quest)[0]))
    for asking in (lan.host, hero):
        request = asking.ask_to_export(quest.id)
        for other in (lan.host, hero):
            other.answer(request, True)
        assert request.waiting
        overlord.answer(request, False)
        overlord.answer(request, True)
        assert (request.refused, request.export) == (True, None)
        overlord.answer(request := asking.ask_to_export(quest.id), True)
        assert request.export == lan.library.export(quest.id)
        with pytest.raises(SaveError, match=r"seats\.no\.export"):
            asking.export(quest.id)


@pytest.mark.parametrize(("game_id", "seat"), [("reign", "0"), ("lcg", "1"), ("descent", "overlord")])
def test_no_guest_gets_the_seed_without_a_hosts_yes(lan, library, game_id, seat):
    open_match = library.start(game_id, sample_setup(load_game(game_id), Random(0)))
    guest, watcher = lan.seat(open_match, seat), lan.seat(open_match, WATCHING)
    for refused in (lambda: guest.export(open_match.id), lambda: watcher.ask_to_export(open_match.id)):
        with pytest.raises(SaveError, match=r"seats\.no\.export"):
            refused()
    request = guest.ask_to_export(open_match.id)
    assert [one.requests_to_answer() for one in (guest, watcher, lan.host)] == [[], [], [request]]


def test_changing_who_runs_the_deck_gives_the_host_no_look_at_the_hand(lan, quest):
    host = lan.host.open(quest.id)
    (overlord,) = chairs(lan, quest, "overlord")
    to_the_app = d.SetOptions(options=Options(automated="easy"))
    assert said(host, to_the_app) == "That is for another phone: Overlord."
    for access, change in ((host, d.SetOptions(options=Options(by_table=("overlord_deck",)))), (overlord, to_the_app)):
        assert said(access, change) is None
        assert (host.view("overlord").overlord.hand, lan.host.may_export(quest.id)) == ((), False)
        assert "overlord" in host.seat_names()


def test_only_the_overlord_begins_and_ends_a_quest_but_anyone_corrects_the_conquest(lan, library):
    open_match = library.start("descent", Setup(heroes=("mordrog", "lyssa")), seed=1)
    overlord, hero = chairs(lan, open_match, "overlord", hero_ids(open_match)[0])
    assert said(hero, d.SetCounter(counter="conquest", value=9)) is None
    for command in (d.Begin(), d.CompleteQuest()):
        assert (said(hero, command), said(overlord, command)) == ("That is for another phone: Overlord.", None)


def test_a_trade_is_the_acting_investigators_and_a_hand_is_corrected_by_its_owner(lan, library):
    open_match = staged(library, "reign", Reign("detective", "doctor").holding("arkham"))
    detective, doctor = chairs(lan, open_match, "0", "1")
    for taking in (reign.Trade(giver=0, taker=1, card="arkham"), reign.PutCard(card="arkham", origin=0, to=1)):
        assert (t.text(doctor.barred(taking).reason), detective.barred(taking)) == (
            "That is for another phone: Detective.",
            None,
        )
