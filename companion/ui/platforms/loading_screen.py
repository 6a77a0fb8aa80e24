"""What the offline app's page shows of the last game while Python loads. build/web/last-game.js draws it."""

from base64 import b64encode
from hashlib import sha256
from typing import Any

from companion.engine.messages import term
from companion.table.access.match_access import MatchAccess
from companion.ui import theme
from companion.ui.manifest import ui_manifest
from companion.ui.session.session import Session


def describe_game(session: Session, access: MatchAccess[Any]) -> dict[str, Any]:
    """With a digest of the save that it describes, so that the page shows it for no other.

    It has lists and no tuples, so that it equals itself as read from a file.
    """
    head = access.open_match.folder.head
    path, digest = head.relative_to(session.library.data_dir).as_posix(), sha256(head.read_bytes()).digest()
    return {"head": {"path": path, "sha256": b64encode(digest).decode()}, "screen": _screen(session, access)}


def _screen(session: Session, access: MatchAccess[Any]) -> dict[str, Any]:
    """Anyone at the table may be looking, so it is made from the open table's view and history alone."""
    t, rules, state = session.t, access.match.game, access.view()
    summary, prompt, palette = rules.summary(state), rules.pending(state), ui_manifest(rules.id).palette
    narration = next(access.entries()).narration or (term("app.history.setup"),)
    colours = {
        "accent": palette.accent,
        "glow": palette.glow,
        "background": theme.BACKGROUND,
        "card": theme.CARD,
        "track": theme.BUTTON,
        "text": theme.TEXT,
        "muted": theme.MUTED,
    }
    return {
        "title": access.match.name or t(f"app.game.{rules.id}"),
        "moment": t.text(summary.moment),
        "counters": [{"label": t.text(one.label), "value": one.value, "limit": one.limit} for one in summary.counters],
        "lines": [[*map(list, t.spans(line))] for line in narration],
        "question": [*map(list, t.spans(prompt.text))] if prompt else [],
        "loading": t("offline.cover.resuming"),
        "language": t.language,
        "theme": session.settings.theme,
        "colours": {name: [str(colour), getattr(colour, "light", str(colour))] for name, colour in colours.items()},
        "text_size": session.settings.text_size,
    }
