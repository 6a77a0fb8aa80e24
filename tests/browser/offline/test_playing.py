"""The offline build in a real browser, under a sub-path, with storage that outlives the browser."""

from tests.browser.offline.steps import begin_first_game, wait_until_stored
from tests.browser.phone import COUNT_WAKE_LOCKS
from tests.browser.site import PATH, stored_note
from tests.games.lcg.decks.samples import CORE_GUID, o8d
from tests.waiting import eventually


def test_descent_its_automated_overlord_and_its_tools_run_with_no_network(cut_off, switched_on):
    with switched_on(offline=True) as phone:
        phone.tap("search")
        phone.type("Search the rules", "knockback")
        phone.tap("result-descent.knockback")
        phone.sees("Romanian booklet")
        phone.tap("close", "close", "rulings", "sight_board", "close", "attack_calculator", "calculator-main")
        phone.sees("Before the roll")
        phone.tap(
            "close", "close", "new-descent", "overlord-easy", "start", "ok", "area", "add-beastman-master", "reveal"
        )
        phone.tap("main", "moved")
        phone.sees("plays no card")
        wait_until_stored(phone, [3])


def test_the_card_game_and_its_deck_reader_run_with_no_network(cut_off, switched_on, tmp_path):
    (tmp_path / "deck.o8d").write_text(o8d(f'<card qty="3" id="{CORE_GUID}070">x</card>'), encoding="utf-8")
    with switched_on(offline=True) as phone:
        phone.tap("deck_shelf")
        phone.import_file(tmp_path / "deck.o8d", "deck-file")
        phone.sees("Patsy")
        phone.tap("close", "close", "new-lcg", "start", "ok", "main", "token-1-2")
        phone.sees("Player 2: +1")
        wait_until_stored(phone, [2])


def test_installed_once_it_plays_and_saves_with_no_server_and_no_network(switched_on, site):
    with switched_on(whole=True) as phone:
        tools = phone.context.new_cdp_session(phone.page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        begin_first_game(phone)
        wait_until_stored(phone, [1])
        assert [url for url in phone.requests if not url.startswith((site.url + PATH, "blob:"))] == []
    assert [request for request in site.served if request[1] >= 400 or not request[0].startswith(PATH)] == []
    site.stop()

    with switched_on(whole=True, offline=True) as phone:
        phone.sees("Turn 1", "Summon 2 cards")
        phone.lacks("ok")
        phone.tap("main")
        phone.sees("Detective’s summoning", "Summoning: ")
        summoning = phone.control("last-step").text_content()
        wait_until_stored(phone, [2])
        phone.tap("back")
        eventually(lambda: not stored_note(phone.page))

    with switched_on(whole=True, offline=True, locale="it-IT") as phone:
        phone.sees("Riprendi")
        phone.tap("settings", "language-en", "close", "resume")
        phone.sees("Detective’s summoning", summoning.strip())
        phone.tap("undo")
        phone.sees("The game begins.")


def test_export_import_the_wake_lock_and_the_back_button(switched_on, site):
    with switched_on() as phone:
        phone.page.evaluate(COUNT_WAKE_LOCKS)
        begin_first_game(phone)
        phone.page.wait_for_function("locks.some(lock => !lock.released)")
        phone.tap("menu")
        with phone.page.expect_download() as download:
            phone.tap("export")
        phone.tap("history")
        phone.sees("Step 1")

        for left_showing in ("Correct something", "Summon 2 cards", "Games in progress"):
            phone.page.evaluate("history.back()")
            phone.sees(left_showing)
        phone.page.wait_for_function("locks.every(lock => lock.released)")

        phone.tap("saved")
        phone.import_file(download.value.path())
        phone.sees("Summon 2 cards")
        wait_until_stored(phone, [1, 1])
        phone.tap("back")
        phone.page.wait_for_function("history.state.depth === 0")
        phone.page.go_back()
        assert phone.page.url == "about:blank"


def test_a_game_goes_from_the_offline_app_to_a_server_and_back(switched_on, lan_server, phone_at, tmp_path):
    def export(phone):
        phone.tap("menu")
        with phone.page.expect_download() as download:
            phone.tap("export")
        download.value.save_as(tmp_path / "game.json")
        phone.tap("close", "back", "saved")

    with switched_on() as phone:
        begin_first_game(phone)
        export(phone)
        host = phone_at(lan_server.url + lan_server.host_path)
        host.tap("saved")
        host.import_file(tmp_path / "game.json")
        host.tap("main")
        host.sees("Detective’s summoning", "Summoning: ")
        summoning = host.control("last-step").text_content().strip()
        export(host)
        phone.import_file(tmp_path / "game.json")
        phone.sees("Detective’s summoning", summoning)
        wait_until_stored(phone, [1, 2])
