"""Looking a rule up, reading its entry, and the ways from a game's screens to it."""

import re
import subprocess
import sys
from random import Random

import flet as ft
import pytest

from companion.games import GAME_IDS
from companion.games.descent.model import commands as c
from companion.i18n import LANGUAGES, translator
from companion.reference import topics_of
from companion.ui.games.descent import topics as descent_topics
from companion.ui.manifest import ui_manifest
from companion.ui.reference.entry import open_entry
from tests.games.descent.scene import Scene as Dungeon
from tests.games.reign.sample import SETUP
from tests.games.reign.scene import Scene
from tests.ui.games.descent.test_screens import showing as showing_descent
from tests.ui.screen import Screen, showing
from tests.ui.wandering import random_taps

EN = translator("en")


def field(screen):
    return next(control for control in screen.controls if control.kind == "TextField")


def typed(screen, query):
    field(screen).type(query)
    screen.draw()
    return screen


def results(screen):
    return [id.removeprefix("result-") for id in screen.buttons if id.startswith("result-")]


def test_the_home_screen_loads_neither_the_search_nor_any_games_rules(tmp_path):
    check = (
        "import sys, pathlib, types, flet, companion.ui.app\n"
        "from companion.reference import topics_of\n"
        "from companion.table.access.client import LocalClient\n"
        "from companion.table.library import Library\n"
        "from companion.ui.pages.home import home_screen\n"
        "from companion.ui.reference.calculators import calculators_sheet\n"
        "from companion.ui.session.platform import Platform\n"
        "from companion.ui.session.session import Session\n"
        "page = types.SimpleNamespace(width=390, height=844, media=types.SimpleNamespace(padding=flet.Padding()))\n"
        "session = Session(page, LocalClient(Library(pathlib.Path(sys.argv[1]))), Platform())\n"
        "home_screen(session), calculators_sheet(session)\n"
        "print(topics_of.cache_info().currsize,"
        " *(name for name in sys.modules if name.startswith(('companion.games.', 'companion.reference.'))))"
    )
    done = subprocess.run([sys.executable, "-c", check, str(tmp_path)], capture_output=True, text=True)
    assert done.stdout.split() == ["0"], done.stderr


def test_from_home_every_game_is_searched_until_one_is_picked(library):
    screen = typed(Screen(library).tap("search"), "setup")
    assert len({topic.partition(".")[0] for topic in results(screen)}) > 1
    assert {topic.partition(".")[0] for topic in results(screen.tap("scope-descent"))} == {"descent"}
    assert field(screen).value == "setup"


def test_a_result_names_its_game_and_gives_the_answer(library):
    screen = typed(Screen(library).tap("search"), "knockback")
    topic = topics_of("descent")["descent.knockback"]
    assert f"{EN.text(topic.title)} | Descent | {EN.text(topic.text)}" in screen.words


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_games_rules_button_has_its_rulings_and_its_whole_index(library, game_id):
    screen = Screen(library).tap(f"rules-{game_id}")
    assert {*topics_of(game_id), *ui_manifest(game_id).calculators} <= set(screen.buttons)
    assert "deck_shelf" not in screen.buttons


def test_going_back_retraces_the_related_entries_to_the_same_query(library):
    screen = typed(Screen(library).tap("rules-reign"), "seal a gate")
    found = results(screen)
    assert screen.tap("result-reign.seal_gate", "related-reign.yig").words.startswith("Yig")
    assert screen.tap("close").words.startswith("Sealing a gate")
    assert (field(screen.tap("close")).value, results(screen)) == ("seal a gate", found)


@pytest.mark.parametrize("query", ["qqqzzz", '"(*{', "\U0001f419"])
def test_no_match_says_so_and_offers_the_index(library, query):
    screen = typed(Screen(library).tap("rules-reign"), query)
    assert "No rule matches" in screen.words
    assert "reign.walk" in screen.tap("index").buttons
    assert field(screen).value == ""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_entry_has_all_of_its_parts_in_order(library, game_id, language):
    screen, t = Screen(library, language=language), translator(language)
    for topic in topics_of(game_id).values():
        screen.session.sheets.close_all()
        open_entry(screen.session, topic.id, ui_manifest(game_id).palette)
        screen.draw()
        parts = [t.text(topic.title), t(f"app.booklet.{game_id}"), f"p.\xa0{topic.page}"]
        parts += [t.text(part) for part in (topic.text, topic.more) if part]
        for kind, caveat in topic.caveats.items():
            ours = kind != "silent" or "reading" in topic.basis
            parts += [t(f"app.caveat.{kind}" if ours else "app.rules.additions"), t.text(caveat)]
        parts += [t(f"app.basis.{basis}") for basis in topic.basis]
        assert re.search(".*".join(map(re.escape, parts)), screen.words.replace(" | ", " "), re.DOTALL), topic.id
        assert {f"related-{other}" for other in topic.related} <= set(screen.buttons)


@pytest.mark.parametrize(
    ("query", "topic", "marks"),
    [
        ("guard", "guard", ["wrong"]),
        ("stairs", "stairs", ["changed"]),
        ("potions", "potions", ["wrong", "changed"]),
        ("grapple", "grapple", []),
    ],
)
def test_a_result_is_marked_only_if_the_booklet_misleads(library, query, topic, marks):
    screen = typed(Screen(library).tap("rules-descent"), query)
    result = next(c for c in screen.controls if getattr(c, "identifier", "") == f"result-descent.{topic}")
    screen.controls = result.inside()
    assert [kind for kind in ("wrong", "changed", "silent") if EN(f"app.caveat.{kind}") in screen.words] == marks


@pytest.mark.parametrize("mode", ["light", "full"])
def test_a_keyword_in_the_overlords_orders_opens_its_entry(library, mode):
    scene = Dungeon(mode=mode, automated="hard").facing("master ogre").overlords_turn().with_threat(1)
    screen = showing_descent(library, scene)
    for keyword in ("knockback", "undying"):
        assert screen.tap(f"why-descent.{keyword}").words.startswith(EN(f"descent.topic.{keyword}"))
        screen.tap("close")


def test_each_item_in_the_market_opens_the_rules_for_using_it(library):
    weapon = {"attack_types", "surges"}
    expected = {
        **dict.fromkeys(("axe", "crossbow", "immolation", "mage_staff"), weapon),
        **dict.fromkeys(("sword", "dagger"), weapon | {"off_hand"}),
        **dict.fromkeys(("leather_armor", "iron_shield", "ghost_armor"), frozenset({"damage"})),
        **dict.fromkeys(("healing_potion", "vitality_potion"), frozenset({"potions"})),
        "bow": weapon | {"pierce"},
        "chain_mail": {"damage", "heavy_armor"},
    }
    screen = market(library)
    assert {id.removeprefix("why-") for id in screen.buttons if id.startswith("why-")} == set(expected)
    for item, topics in expected.items():
        words = screen.tap(f"why-{item}").words
        assert all(EN(f"descent.rule.{topic}") in words for topic in topics), item
        screen.tap("close")


def market(library):
    screen = showing_descent(library, Dungeon().in_town("h0").turn("run"))
    return screen.tap("market")


def test_a_number_in_the_market_stays_with_its_unit(library):
    words = market(library).words
    assert all(part in words for part in ("2\xa0hands", "Pierce\xa01", "2\xa0surges: +1\xa0range", "most\xa04"))


@pytest.mark.parametrize(
    ("scene", "action", "reason", "topic"),
    [
        (lambda: Scene().at("park").cultists(park=2).awake("ithaqua"), "walk", "Ithaqua", "ithaqua"),
        (lambda: Scene().at("park").holding("arkham"), "take_bus", "bus", "bus"),
    ],
)
def test_a_map_with_nowhere_to_go_says_why(library, scene, action, reason, topic):
    screen = showing(library, scene()).tap("more", action)
    assert reason in screen.words.split(" | ")[1]
    assert EN(f"reign.rule.{topic}") in screen.words
    assert (reason in screen.tap("place-university").words, "allow" in screen.buttons) == (True, True)


def test_a_map_with_somewhere_to_go_has_no_refusal(library):
    assert not [id for id in showing(library, Scene()).tap("more", "walk").buttons if id.startswith("entry-")]


def test_a_refusal_opens_the_whole_entry_and_is_still_there_afterwards(library):
    screen = showing(library, Scene().at("park").holding("arkham")).tap("more", "seal_gate")
    assert "Italian booklet, p.\xa07" in screen.tap("entry-reign.seal_gate").words
    assert ("lacks the clues to seal Arkham" in screen.tap("close").words, "allow" in screen.buttons) == (True, True)


def test_in_reign_the_rules_of_the_step_come_before_the_index(library):
    screen = Screen(library, f"/play/{library.start('reign', SETUP, 1).id}")
    assert "reign.setup" in results(screen.tap("rules"))
    assert "scope-all" not in screen.buttons
    screen = showing(library, Scene().at("park").holding(*["arkham"] * 5)).tap("more", "seal_gate", "rules")
    assert results(screen)[0] == "reign.seal_gate"


def test_in_descent_the_last_step_is_at_hand(library):
    screen = showing_descent(library, Dungeon(mode="light").do(c.ActivateGlyph()))
    assert "descent.overlord_turn" in results(screen.tap("main", "rules"))


def test_an_investigators_ability_opens_its_entry(library):
    screen = showing(library, Scene()).tap("team", "player-0", "why-reign.doctor")
    assert EN("reign.rule.doctor") in screen.words


def test_a_monsters_abilities_open_their_entries_without_attacking_it(library):
    screen = showing_descent(library, Dungeon("mordrog").has("axe").facing("ogre"))
    before = screen.state
    assert EN("descent.rule.knockback") in screen.tap("why-m1").words
    assert screen.state is before


def test_every_keyword_on_a_descent_card_has_a_real_entry():
    assert set(descent_topics.OF_EFFECT.values()) <= set(topics_of("descent"))


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES)))
def test_random_taps_and_typing(library, seed, language):
    random, screen = Random(seed), Screen(library, language=language, size=(320, 568))

    def searching():
        if not screen.session.sheets:
            screen.tap(random.choice(["search", *(f"rules-{game_id}" for game_id in GAME_IDS)]))
        if "erase" in screen.buttons or "scope-all" in screen.buttons:
            topic = random.choice(list(topics_of(random.choice(GAME_IDS)).values()))
            typed(screen, screen.session.t.text(topic.text)[: random.choice([0, 3, 20])])
        return screen

    assert len(list(random_taps(random, 120, searching, {"close": 3, "*.*": 0.1}))) == 120


@pytest.mark.parametrize(("web", "focuses"), [(True, False), (False, True)])
def test_a_browser_on_ios_leaves_the_focus_to_a_tap_on_the_field(library, web, focuses):
    screen = Screen(library)
    screen.session.page.web, screen.session.page.platform = web, ft.PagePlatform.IOS
    shown = field(screen.tap("search"))
    assert (shown.autofocus, shown.hint_text != "Tap here to search") == (focuses, focuses)


def test_a_query_past_what_the_search_reads_is_told_the_limit(library):
    assert "At most 300 characters" in typed(Screen(library).tap("search"), "gate " * 1000).words
