"""Each game's fullest screen as Flutter lays it out: on small, turned and large windows, and in 200% text."""

from bench.busy_screens import SCREENS

LOOKS = ((320, 640, 100), (320, 640, 200), (640, 320, 100), (844, 390, 200), (1180, 820, 100), (390, 844, 100))
"""Width, height, and the size of text in per cent."""
ON_THE_TABLE = ("token-0-0", "token-1-0", "undo-0", "undo-1", "calculate-0", "calculate-1")

# Flutter cuts a box off at the edge of the view that scrolls it, so such a one's height says nothing.
BOXES = """() => [...document.querySelectorAll("[flt-semantics-identifier]")].map(node => {
    const box = node.getBoundingClientRect();
    let cut = false;
    for (let above = node.parentElement; above; above = above.parentElement) {
        // For half a second after a touch, Flutter makes a view that scrolls "hidden".
        if (!["scroll", "hidden"].includes(above.style.overflowY)) continue;
        const view = above.getBoundingClientRect();
        cut ||= box.top <= view.top + 1 || box.bottom >= view.bottom - 1;
    }
    return { id: node.getAttribute("flt-semantics-identifier"), cut, ...box.toJSON() };
})"""


def faults(page, pinned):
    boxes, window = {box["id"]: box for box in page.evaluate(BOXES)}, page.viewport_size
    found = [
        f"{id} is {box['width']:.0f} by {box['height']:.0f}"
        for id, box in boxes.items()
        if box["width"] < 47.5 or (box["height"] < 47.5 and not box["cut"])
    ]
    found += [
        f"{id} is past the side" for id, box in boxes.items() if not -1 < box["x"] < box["right"] < window["width"] + 1
    ]
    return found + [
        f"{id} is out of view"
        for id in pinned
        if id not in boxes or not -1 < boxes[id]["top"] < boxes[id]["bottom"] < window["height"] + 1
    ]


def faults_in_every_look(phone, *pinned):
    found = {}
    for width, height, text in LOOKS:
        phone.scale_text(text)
        phone.resize(width, height)
        # The app hears of the new size, measures the text and draws again.
        phone.catch_up()
        found[width, height, text] = faults(phone.page, pinned)
    return {look: seen for look, seen in found.items() if seen}


def test_targets_are_big_enough_and_the_main_action_stays_in_view(serve, phone_at, library):
    games = {f"{screen.game} {screen.mode}": (screen, screen.prepare(library).id) for screen in SCREENS}
    phone, found = phone_at(serve(beat_seconds=0.05).url, "ro-RO"), {}
    found["home"] = faults_in_every_look(phone, "resume", "settings")
    phone.tap("new-reign")
    found["set-up"] = faults_in_every_look(phone, "start", "back")
    phone.tap("back", "rulings", "attack_calculator")
    found["sheet"] = faults_in_every_look(phone, "calculator-main", "close")
    phone.tap("close", "close")
    for name, (screen, save_id) in games.items():
        phone.tap("saved", f"open-{save_id}")
        pinned = ON_THE_TABLE if name == "lcg light" else ("main", "undo", "menu")
        found[name] = faults_in_every_look(phone, *pinned)
        phone.tap(*screen.way_home)
    assert {name: seen for name, seen in found.items() if seen} == {}
