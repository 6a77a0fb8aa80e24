"""What Descent's entries must tell the table, where the booklet misleads or only the table can see the board.

These test the text. The rules that the app applies are played out in tests/games/descent/test_rulings.py.
"""

import pytest

from companion.i18n import translator
from companion.reference import topics_of

RULINGS = [
    ("command", ["Friendly figures within 3 spaces", "No line of sight"]),
    ("large_monsters", ["affects it once"]),
    ("give_items", ["never coins"]),
    ("familiars", ["takes no movement actions", "each picks up", "only carried: no slot"]),
    ("blast", ["ignoring figures"]),
    ("large_monsters", ["any large monster"]),
    ("dodge", ["a se eschiva", "sidestep"]),
    ("damage", ["says wounds where it means damage"]),
    ("glyphs", ["cannot stop or spawn", "must leave on its next turn", "may stand on an unactivated"]),
    ("pits", ["see only adjacent spaces", "no extra cost or wound", "sees no other space", "printed-rules"]),
    ("stairs", ["1 movement point", "one-space monsters may", "only heroes use them", "printed-rules"]),
    ("rune_doors", ["key or not", "never into an unrevealed area", "no monster ever", "printed-rules"]),
    ("knockback", ["any direction", "a pit is allowed"]),
    ("blast", ["with the printed-rules option, it always applies"]),
    ("aura", ["began adjacent and stayed", "printed-rules option, wound only a figure that moves"]),
    ("trap_cards", ["chest, glyph, potion, coins or rune key is not empty", "printed-rules option leaves"]),
    ("large_monsters", ["only when wholly in it", "keep the booklet’s rule"]),
    ("setup_overlord", ["area 3", "one space south"]),
    ("command", ["our reading is that the players decide"]),
    ("breath", ["does not know the template’s shape"]),
    ("fly", ["moves through enemies and obstacles"]),
]


def entry(name):
    """A topic's English text, with its further details and its caveats."""
    topic = topics_of("descent")[f"descent.{name}"]
    return " ".join(map(translator("en").text, filter(None, (topic.text, topic.more, *topic.caveats.values()))))


@pytest.mark.parametrize(("name", "phrases"), RULINGS, ids=[name for name, _ in RULINGS])
def test_an_entry_states_its_ruling(name, phrases):
    assert [phrase for phrase in phrases if phrase not in entry(name)] == []
