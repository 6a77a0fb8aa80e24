"""The booklet's example on p. 10, with the Wharf for its impossible Docks."""

from companion.games.reign.model import commands as c
from tests.games.reign.scene import Scene


def test_the_worked_example_on_page_10():
    table = Scene("detective", "occultist").at("hospital").at("graveyard", seat=1).sanity(2)
    table.sealed("innsmouth").shoggoths("factory", "wharf").cultists(graveyard=1).holding("innsmouth", "kingsport")
    assert table.why_not(c.UseGate(to="graveyard")) == "open_gate"

    table.walk("factory").tell("delirium")
    assert table.me.sanity == 1
    table.do(
        c.TakeBus(to="graveyard", card="innsmouth"), c.DefeatCultist(), c.Trade(giver=0, taker=1, card="kingsport")
    )
    assert (table.me.place, table.actions, table.board) == ("graveyard", 0, {})
    assert table.state.players[1].hand == ("kingsport",)

    table.draw("arkham", "dunwich")
    assert table.me.hand == ("arkham", "dunwich")

    table.summon("woods")
    assert table.state.shoggoths == ("graveyard", "pawn_shop")
    table.tell("delirium", "blank", "hospital")
    assert table.sanities == [0, 4]
    assert table.me.side.actions == 3
    assert table.board == {"woods": 1, "hospital": 1}
    assert table.state.summoning.discard == ("woods", "hospital")
    assert (table.state.turn.seat, table.state.old_ones) == (1, ())
