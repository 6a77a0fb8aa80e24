"""All that a data folder holds for its players besides games: settings, decks, own cards and old results."""

from pathlib import Path

from companion.engine.messages import Message, term
from companion.games import GAME_IDS
from companion.storage.migration import move_out_of_settings
from companion.storage.pending import PendingWrites
from companion.storage.settings import SettingsFile
from companion.storage.shelves import DECKS, RESULTS, Shelf, cards_of


class UserData:
    def __init__(self, data_dir: Path, pending: PendingWrites) -> None:
        self.settings = SettingsFile(data_dir / "settings.json", pending)
        names = (DECKS, RESULTS, *map(cards_of, GAME_IDS))
        self.shelves = {name: Shelf(data_dir / name, pending) for name in names}
        self.notice: Message | None = term("app.save.settings_unreadable") if self.settings.damaged else None
        """What the first screen should say about damage to these files."""
        if not move_out_of_settings(self.settings, self.shelves, pending):
            self.notice = term("app.save.settings_cut")
