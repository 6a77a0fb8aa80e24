"""Every text that the screens show has 4.5:1 contrast with what lies behind it, in both themes."""

import pytest

from companion.games import GAME_IDS
from companion.ui import theme
from companion.ui.render.elements import el
from companion.ui.widgets import basic as w
from tests.ui.screen import Screen, Shown
from tests.ui.wandering import OUTSIDE_A_GAME, wander


def over(behind, colour):
    *alpha, red, green, blue = bytes.fromhex(colour[1:])
    share = alpha[0] / 255 if alpha else 1
    return tuple(share * own + (1 - share) * under for own, under in zip((red, green, blue), behind, strict=True))


def contrast(first, second):
    def luminance(colour):
        linear = [v / 3294.6 if v <= 10.31 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def faint_texts(control, backgrounds):
    """A gradient counts with each of its colours. A button that does nothing now may be dimmed."""
    if control.button and not control.content.on_click:
        return
    if control.kind == "Text":
        words = control.value + "".join(span.text for span in control.spans or ())
        if words and any(contrast(over(behind, control.style.color), behind) < 4.5 for behind in backgrounds):
            yield words, control.style.color
    if control.kind == "Container" and (control.gradient or control.bgcolor):
        fills = control.gradient.colors if control.gradient else [control.bgcolor]
        backgrounds = {over(behind, fill) for behind in backgrounds for fill in fills}
    for child in filter(None, [control.content, *(control.controls or ())]):
        yield from faint_texts(child, backgrounds)


def faint(screen):
    return set(faint_texts(screen.root, {(0, 0, 0)}))


def test_the_measure_knows_the_extremes_and_finds_a_faint_text():
    assert round(contrast((0, 0, 0), (255, 255, 255)), 1) == 21
    dim = Shown(el.Container(w.text("dim", colour=theme.OUTLINE), bgcolor=theme.BUTTON))
    assert [words for words, _ in faint_texts(dim, {(0, 0, 0)})] == ["dim"]


@pytest.mark.parametrize("colours", ["dark", "light"])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_in_a_game(library, game_id, colours):
    library.change_settings(theme=colours)
    assert {
        text for seed in range(3) for screen in wander(library, game_id, seed, 30) for text in faint(screen)
    } == set()


@pytest.mark.parametrize("colours", ["dark", "light"])
def test_outside_a_game(library, colours):
    library.change_settings(theme=colours)
    assert {text for way in OUTSIDE_A_GAME for text in faint(Screen(library).tap(*way))} == set()
