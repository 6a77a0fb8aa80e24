import pytest

from companion.storage.files import read_document, write_document
from companion.storage.settings import Settings, SettingsFile


def test_settings_last_and_keep_what_a_later_version_added(tmp_path):
    path = tmp_path / "settings.json"
    write_document(path, {"theme": "light"})
    SettingsFile(path).change(language="ro")
    assert (SettingsFile(path).current.language, read_document(path)["theme"]) == ("ro", "light")


@pytest.mark.parametrize("content", ["{", "[]", '{"document": {"1": {"language": "xx"}}}'])
@pytest.mark.parametrize("while_running", [False, True])
def test_unreadable_settings_give_the_defaults_and_are_kept(tmp_path, content, while_running):
    path = tmp_path / "settings.json"
    running = SettingsFile(path)
    path.write_text(content)
    settings = running if while_running else SettingsFile(path)
    assert settings.current == Settings()
    settings.change(keep_awake=False)
    assert content in [file.read_text() for file in tmp_path.iterdir()]
    assert SettingsFile(path).current.keep_awake is False
