from copy import deepcopy

import pytest

from companion.games.lcg.model.commands import Concede
from companion.storage.files import checked, read_document, with_checksum, write_document
from companion.storage.shelves import RESULTS
from companion.table.library import Library
from companion.table.stats import wins
from tests.ui.finishing import card_game, send

CONCESSIONS = pytest.mark.parametrize(("loser", "scores"), [(0, {"Ana": 0, "Radu": 1}), (1, {"Ana": 1, "Radu": 0})])


def wins_in(folder):
    library = Library(folder)
    return dict(wins.by_player(wins.finished(library.listings(), library.shelf(RESULTS))["lcg"]))


def as_saved_before_winners(document):
    document = deepcopy(document)
    del document["summary"]["outcome"]["winner"]
    return document


@CONCESSIONS
def test_a_win_goes_to_the_player_who_did_not_concede(library, loser, scores):
    send(card_game(library), Concede(side=loser))
    assert wins_in(library.data_dir) == scores


@CONCESSIONS
def test_an_older_save_whose_outcome_has_only_a_name_counts_for_its_winner(library, loser, scores):
    head = send(card_game(library), Concede(side=loser)).folder.head
    write_document(head, with_checksum(as_saved_before_winners(checked(read_document(head)))))
    assert wins_in(library.data_dir) == scores


@CONCESSIONS
def test_the_older_result_of_a_deleted_game_counts_for_its_winner(library, loser, scores):
    library.delete(send(card_game(library), Concede(side=loser)).id)
    [(identity, result)] = library.shelf(RESULTS).entries.items()
    library.shelf(RESULTS).put(identity, as_saved_before_winners(result))
    assert wins_in(library.data_dir) == scores
