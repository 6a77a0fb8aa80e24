"""`companion games`."""

import json
from argparse import Namespace

from companion.engine.messages import term
from companion.i18n import Translator
from companion.table.library import Library
from companion.table.listings import Listing


def list_games(args: Namespace, t: Translator) -> int:
    listings = Library(args.data_dir).inspect()
    if args.json:
        print(json.dumps([{"id": g.id, "game": g.game, "steps": g.steps, "status": g.status} for g in listings]))
    else:
        print("\n".join(_line(listing, t) for listing in listings) or t("app.cli.no_games", folder=str(args.data_dir)))
    return 0


def _line(listing: Listing, t: Translator) -> str:
    status = term(f"app.status.{listing.status}")
    if listing.summary is None:
        return f"{listing.id}  {t.text(status)}  {t.text(listing.problem or '')}"
    summary = listing.summary
    moment = summary.outcome.text if summary.outcome else summary.moment
    steps = t("app.cli.steps", count=listing.steps)
    parts = [listing.id, t.text(status), steps, listing.name, t.text(summary.players), t.text(moment)]
    return "  ".join(filter(None, parts))
