"""A phone that was closed in mid-game: what the page shows while it loads, and where the app then opens."""

import json

import pytest
from playwright.sync_api import expect

from companion.games.reign.model.options import Entrant
from companion.ui.platforms.last_game import LastGame
from companion.ui.platforms.loading_screen import describe_game
from tests.browser.offline.steps import wait_until_stored
from tests.browser.phone import PATIENCE_MS, Phone
from tests.browser.site import PATH, store_folder, stored_note
from tests.games.reign.sample import SETUP, played, step
from tests.ui.screen import Screen
from tests.waiting import eventually

MARKUP = "<img src=x><b>Ană"
# Neither Python nor Flutter starts, so the page stays as it is while they load.
STALL = """
globalThis.Worker = class { postMessage() {} };
const append = Element.prototype.append;
Element.prototype.append = function (...nodes) { nodes[0]?.tagName === "SCRIPT" || append.apply(this, nodes); };
const digest = crypto.subtle.digest.bind(crypto.subtle);
crypto.subtle.digest = (...what) => digest(...what).finally(() => setTimeout(() => globalThis.compared = true));
"""
# In a tab's first start, Python gets as far as opening the game and no further.
HANG_ONCE = """
if (!sessionStorage.hung) globalThis.Worker = class extends Worker {
    set onmessage(hear) {
        super.onmessage = event => {
            if (sessionStorage.hung) return;
            hear(event);
            if (event.data.kind === "opening") sessionStorage.hung = true;
        };
    }
};
"""


@pytest.fixture
def game(library):
    library.change_settings(language="ro", theme="light", told_of_eviction=True)
    setup = SETUP.replace(players=(Entrant(investigator="detective", name=MARKUP), Entrant(investigator="doctor")))
    open_match = played(library, 1, setup)
    screen = Screen(library, f"/play/{open_match.id}", language=None)
    LastGame(library.data_dir, describe_game).follow(screen.session)
    return open_match


@pytest.fixture
def launch(context, site, library):
    """With the library's folder as the phone's storage."""

    def launch(wait=True):
        with context.new_page() as page:
            page.goto(f"{site.url}/games/")
            store_folder(page, library.data_dir)
        return Phone(context, site.url + PATH, wait)

    return launch


def test_while_it_loads_the_page_shows_the_game_in_its_language_and_theme_with_names_as_typed(game, launch, context):
    context.add_init_script(STALL)
    page = launch(wait=False).page
    expect(page.locator("#game li")).to_have_text(["0/4Portaluri", "0/7Cei Vechi", "2Nivel"], timeout=PATIENCE_MS)
    expect(page.locator("#game article")).to_contain_text(MARKUP)
    expect(page.locator("#status")).to_contain_text("încă se încarcă")
    expect(page.locator("#cover")).to_have_css("color", "rgb(24, 30, 35)")


def test_the_page_shows_nothing_of_a_game_whose_save_has_changed_since_it_was_described(game, launch, context):
    step(game)
    context.add_init_script(STALL)
    phone = launch(wait=False)
    phone.until("globalThis.compared")
    assert phone.page.locator("#game").count() == 0


def test_a_step_is_on_the_page_at_the_next_launch_and_the_back_button_then_leads_home(game, launch, site, context):
    phone = launch()
    assert phone.page.locator("#game").count() == 0
    phone.tap("undo")
    wait_until_stored(phone, [0])
    noted = stored_note(phone.page)["screen"]["lines"]
    phone.page.close()

    phone = Phone(context, site.url + PATH, wait=False)
    expect(phone.page.locator("#game article p").first).to_have_text(
        "".join(words for words, _ in noted[0]), timeout=PATIENCE_MS
    )
    phone.wake()
    phone.control("redo").wait_for()
    phone.page.evaluate("history.back()")
    phone.control("resume").wait_for()
    eventually(lambda: not stored_note(phone.page))


def test_a_game_from_a_newer_version_leads_home_with_the_usual_message(game, launch):
    head = json.loads(game.folder.head.read_text("utf-8"))
    head["document"]["1"]["version"] += 1
    game.folder.head.write_text(json.dumps(head), "utf-8")
    phone = launch()
    phone.sees("versiune mai nouă")
    phone.tap("ok")
    phone.control("new-reign").wait_for()


def test_after_a_start_that_hung_in_a_game_the_next_one_opens_at_home(game, launch, context):
    context.add_init_script(HANG_ONCE)
    phone = launch(wait=False)
    phone.until("sessionStorage.hung", timeout=3 * PATIENCE_MS)
    phone.reload()
    phone.tap("resume")
    phone.control("undo").wait_for()
