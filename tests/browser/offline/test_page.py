"""The page around the offline app: installing, failing aloud, and fitting the phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline.steps import begin_first_game, wait_until_stored
from tests.browser.phone import PATIENCE_MS, Phone, phone_context
from tests.browser.site import PATH
from tests.waiting import eventually

FOREIGN_WORKER = "addEventListener('activate', event => event.waitUntil(clients.claim())); onfetch = () => {};"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {0}_{1} like Mac OS X) AppleWebKit/605.1.15 Version/{0}.{1} Safari/604.1"
# Flet raises at a message of a kind that it does not know.
END_THE_LOOP = "onmessage({ data: new Uint8Array([0, 0x92, 99, 0]) })"
# What iOS does with a text size of 150%.
IOS_LARGE_TEXT = """
CSS.supports = (supports => (...what) => what[1] === "-apple-system-body" || supports(...what))(CSS.supports);
const sheet = new CSSStyleSheet();
sheet.replaceSync("#probe { font-size: 25.5px !important }");
document.adoptedStyleSheets = [sheet];
"""
# Runs the page's repeating timers as often as they would run in that time, with no wait.
FAST_FORWARD = """
const repeating = [], repeat = setInterval;
globalThis.setInterval = (action, ms) => (repeating.push([action, ms]), repeat(action, ms));
globalThis.fastForward = seconds => repeating.forEach(([action, ms]) => {
    for (let passed = ms; passed <= 1000 * seconds; passed += ms) action();
});
"""


def cover_says(phone, words):
    expect(phone.page.locator("#status")).to_contain_text(words, timeout=3 * PATIENCE_MS)
    expect(phone.page.locator("#cover")).to_be_visible()


@pytest.mark.parametrize("scope", ["/", PATH])
def test_it_installs_where_another_apps_service_worker_is_in_charge(
    restarted_browser, switched_on, site, tmp_path, scope
):
    (tmp_path / "site/other.js").write_text(FOREIGN_WORKER)
    with restarted_browser() as browser:
        page = browser.pages[0]
        page.goto(f"{site.url}{PATH}manifest.json")
        page.evaluate("scope => navigator.serviceWorker.register('/other.js', { scope }).then(() => {})", scope)
        page.wait_for_function("navigator.serviceWorker.controller")
        phone = Phone(browser, site.url + PATH, wait=False)
        # Python's worker is started once the download is over.
        eventually(lambda: phone.page.evaluate("true") and phone.page.workers)
        assert phone.page.evaluate("navigator.serviceWorker.controller.scriptURL") == f"{site.url}{PATH}sw.js"
    site.stop()
    with switched_on(offline=True) as phone:
        phone.sees("NEW GAME")


@pytest.mark.parametrize(("fault", "words"), [(END_THE_LOOP, "has stopped"), ("setTimeout(close)", "not answering")])
def test_when_python_stops_the_page_says_so_and_a_restart_returns_to_the_game(context, site, fault, words):
    context.add_init_script(FAST_FORWARD)
    phone = Phone(context, site.url + PATH)
    begin_first_game(phone)
    wait_until_stored(phone, [1])
    phone.page.workers[-1].evaluate(fault)
    if words == "not answering":
        eventually(lambda: phone.page.evaluate("true") and not phone.page.workers)
        phone.page.evaluate("fastForward(14)")
    cover_says(phone, words)
    with phone.page.expect_event("load"):
        phone.page.get_by_role("button", name="Restart").click()
    phone.wake()
    phone.sees("Summon 2 cards")


def test_an_app_that_was_only_busy_comes_back_by_itself(context, site):
    context.add_init_script(FAST_FORWARD)
    phone = Phone(context, site.url + PATH)
    phone.page.workers[-1].evaluate(
        """() => {
            const [answer, held] = [onmessage, []];
            onmessage = event => held.push(event);
            globalThis.catchUp = () => held.forEach(onmessage = answer);
        }"""
    )
    phone.page.evaluate("fastForward(14)")
    cover_says(phone, "not answering")
    phone.page.workers[-1].evaluate("catchUp()")
    phone.tap("new-reign")
    phone.sees("WHO IS PLAYING")


def test_the_cover_speaks_the_language_chosen_in_the_app(context, site):
    phone = Phone(context, site.url + PATH)
    phone.tap("settings", "language-ro")
    phone.sees("Setări")
    cover_says(Phone(context, site.url + PATH, wait=False), "deschisă în altă filă")


@pytest.mark.parametrize(("version", "words"), [((16, 3), "too old"), ((16, 4), "could not start")])
def test_a_browser_that_cannot_read_the_app_is_told_if_it_is_too_old(browser, site, published, version, words):
    (published / "pyodide/pyodide.mjs").write_text("syntax of the future")
    with browser.new_context(user_agent=IPHONE.format(*version), service_workers="block") as context:
        cover_says(Phone(context, site.url + PATH, wait=False), words)


def test_nothing_is_asked_about_storage_at_the_start_and_an_unanswered_question_hides_no_notice(context, site):
    context.add_init_script("navigator.storage.persist = () => (globalThis.asked = true, new Promise(() => {}))")
    phone = Phone(context, site.url + PATH)
    assert not phone.page.evaluate("globalThis.asked")
    begin_first_game(phone)
    assert phone.page.evaluate("globalThis.asked")


def test_a_browser_that_promises_to_keep_the_saves_brings_no_notice(context, site):
    context.add_init_script("navigator.storage.persist = async () => true")
    phone = Phone(context, site.url + PATH)
    phone.tap("new-reign", "start")
    phone.sees("3 cultists")
    phone.lacks("ok")


@pytest.mark.parametrize("system", ["android", "ios"])
def test_the_phones_text_size_is_followed(context, site, system):
    phone = Phone(context, site.url + PATH)
    heading = phone.page.get_by_text("NEW GAME")
    usual = heading.bounding_box()["height"]
    if system == "ios":
        context.add_init_script(IOS_LARGE_TEXT)
    else:
        context.new_cdp_session(phone.page).send("Emulation.setEmulatedOSTextScale", {"scale": 1.5})
    phone.reload()
    assert heading.bounding_box()["height"] > 1.2 * usual


@pytest.mark.parametrize(
    ("size", "insets"), [((390, 844), {"top": 47, "bottom": 34}), ((844, 390), {"left": 47, "right": 47, "bottom": 21})]
)
def test_the_buttons_keep_clear_of_the_notch_and_the_home_bar(browser, site, size, insets):
    with phone_context(browser, size=size) as context:
        phone = Phone(context, site.url + PATH)
        assert "viewport-fit=cover" in phone.page.get_attribute("meta[name=viewport]", "content")
        context.new_cdp_session(phone.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        begin_first_game(phone)
        for id in ("back", "menu", "undo", "main"):
            box = phone.control(id).bounding_box()
            room = {"left": box["x"], "top": box["y"]}
            room |= {"right": size[0] - box["x"] - box["width"], "bottom": size[1] - box["y"] - box["height"]}
            assert all(room[side] >= inset for side, inset in insets.items()), (id, room)


def test_the_loading_screen_shows_progress_in_the_devices_language(restarted_browser, site, published):
    with restarted_browser(locale="ro-RO") as browser:
        browser.add_init_script(
            """window.seen = [];
            new MutationObserver(() => seen.push([document.getElementById("status")?.textContent,
                document.getElementById("progress")?.value])).observe(document, { subtree: true, attributes: true });"""
        )
        seen = [step for step in Phone(browser, site.url + PATH).page.evaluate("seen") if step[0]]
    downloading = {share for text, share in seen if text == "Se descarcă pentru joc offline…"}
    assert len(downloading) > 10
    assert [share for _, share in seen] == sorted(share for _, share in seen)


@pytest.mark.parametrize("missing", ["app.pack", "back.js"])
def test_a_start_that_fails_says_so_and_offers_another_try(restarted_browser, site, published, missing):
    (published / missing).rename(published / "away")
    with restarted_browser() as browser:
        phone = Phone(browser, site.url + PATH, wait=False)
        phone.page.get_by_text("could not start").wait_for()
        (published / "away").rename(published / missing)
        with phone.page.expect_navigation():
            phone.page.get_by_role("button", name="Try again").click()
        phone.wake()
        phone.sees("NEW GAME")
