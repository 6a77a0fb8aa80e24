import pytest

from companion.storage.files import read_document, write_document
from companion.storage.settings import Settings
from companion.table.library import Library


def test_settings_last_and_keep_what_a_later_version_added(tmp_path):
    path = tmp_path / "settings.json"
    write_document(path, {"volume": 3})
    Library(tmp_path).change_settings(language="ro")
    assert (Library(tmp_path).settings.current.language, read_document(path)["volume"]) == ("ro", 3)


def test_a_bad_value_costs_only_itself(tmp_path):
    write_document(tmp_path / "settings.json", {"theme": "sepia", "language": "it"})
    library = Library(tmp_path)
    assert (library.settings.current, library.user_data.notice.name) == (
        Settings(language="it"),
        "settings_unreadable",
    )


@pytest.mark.parametrize("content", ["{", "[]", '{"document": {"1": {"language": "xx"}}}'])
@pytest.mark.parametrize("while_running", [False, True])
def test_unreadable_settings_give_the_defaults_and_are_kept(tmp_path, content, while_running):
    running = Library(tmp_path).settings
    (tmp_path / "settings.json").write_text(content)
    settings = running if while_running else Library(tmp_path).settings
    assert settings.current == Settings()
    settings.change(keep_awake=False)
    assert content in [file.read_text() for file in tmp_path.iterdir()]
    assert Library(tmp_path).settings.current.keep_awake is False
