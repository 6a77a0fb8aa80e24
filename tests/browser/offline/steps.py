"""What several tests of the offline app do or wait for."""

from tests.browser.site import PATH, stored_steps
from tests.waiting import eventually


def wait_until_stored(phone, steps, path=PATH):
    def stored():
        return phone.page.evaluate(stored_steps(path))

    eventually(lambda: stored() == steps, lambda: f"stored: {stored()}")


def wait_for_worker(phone, stage):
    script = f"navigator.serviceWorker.getRegistration().then(registration => !!(registration?.{stage}))"
    eventually(lambda: phone.page.evaluate(script), lambda: f"no {stage} version")


def begin_first_game(phone):
    """Headless Chromium never grants persistent storage, so the first game brings the notice."""
    phone.tap("new-reign", "start")
    phone.sees("Keep a copy", "Make a backup")
    phone.tap("ok", "main")
    phone.sees("Summon 2 cards")
