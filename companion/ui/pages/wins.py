"""The group's record: a row for each game that they have finished."""

from collections.abc import Sequence

from companion.games import GAME_IDS
from companion.storage.shelves import RESULTS
from companion.table.listings import Listing
from companion.table.stats import wins
from companion.ui import theme
from companion.ui.manifest import ui_manifest
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w

LONGEST_NAME = 24


def record_card(session: Session, listings: Sequence[Listing], most_players: int) -> list[Element]:
    t, rows, finished = session.t, [], wins.finished(listings, session.library.shelf(RESULTS))
    for game_id in GAME_IDS:
        if not (games := finished.get(game_id)):
            continue
        manifest = ui_manifest(game_id)
        scores = wins.by_side(games, manifest.sides) if manifest.sides else wins.by_player(games)
        shown = [_score(t.text(name), won, manifest.palette) for name, won in scores[:most_players]]
        if others := len(scores) - len(shown):
            shown.append(w.text(t("recap.record.others", count=others), theme.LABEL, theme.MUTED))
        title = f"{t(f'app.game.{game_id}')} · {t('recap.record.games', count=len(games))}"
        words = [w.text(title, theme.LABEL, theme.MUTED), w.row(shown, 16, wrap=True, run_spacing=0)]
        row = w.row(
            [w.picture(manifest.emblem, 28, manifest.palette.accent), w.column(words, 0, expand=True)], theme.MARGIN
        )
        rows.append(el.MergeSemantics(row))
    return [w.caption(t("recap.record.title")), w.card(rows)] if rows else []


def _score(name: str, wins: int, palette: theme.Palette) -> Element:
    short = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
    parts = [
        el.Container(w.line(f"{short}:"), expand=True, expand_loose=True),
        w.text(str(wins), theme.ORDER, palette.accent, True),
    ]
    return w.row(parts, 6, tight=True)
