import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine.diffs import changes_between, redone, undone

JSON = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("xy"), inner),
)


@given(JSON, JSON)
def test_a_difference_leads_both_ways(before, after):
    changes = list(changes_between(before, after))
    assert (redone(before, changes), undone(after, changes)) == (after, before)


def test_only_what_changed_is_kept():
    assert list(changes_between({"a": [1, 2], "b": 3}, {"a": [1, 5], "b": 3})) == [(("a", 1), 2, 5)]
    assert list(changes_between([1, 2], [1, 2, 3])) == [(("2:",), [], [3])]


@pytest.mark.parametrize("other", [{"a": [1, 7]}, {"a": []}, {"a": 4}, {}])
def test_a_step_is_not_applied_to_a_state_that_it_was_not_made_from(other):
    with pytest.raises(ValueError, match="does not fit"):
        undone(other, [(("a", 1), 2, 5)])
