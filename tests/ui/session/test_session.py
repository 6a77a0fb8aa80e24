import pytest

from tests.table.access.lan import Lan
from tests.ui.screen import Screen


@pytest.mark.parametrize("on_lan", [False, True])
def test_a_misspelt_setting_is_an_error_and_is_not_kept(library, on_lan):
    session = Screen(library, client=Lan(library).host if on_lan else None).session
    with pytest.raises(TypeError, match="has no field them"):
        session.change_settings(them="light")
    assert session.settings.model_extra == {}
