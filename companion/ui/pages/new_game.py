"""The frame of a game's set-up form."""

from companion.storage.shelves import cards_of
from companion.ui.common.unsaved import unreadable_note
from companion.ui.manifest import ui_manifest
from companion.ui.play.frame import header, plain_frame
from companion.ui.render.elements import Element
from companion.ui.session.router import NEW_GAME
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w


def open_setup(session: Session, game_id: str) -> None:
    session.router.go(NEW_GAME + game_id)
    session.router.draft = (
        ui_manifest(game_id).load_setup_form().first_draft(session, session.settings.last_setups.get(game_id))
    )


def setup_screen(session: Session, game_id: str) -> Element:
    t = session.t
    start = session.tap(_start, session, game_id)
    button = w.main_button(
        t("app.setup.start"), t("app.setup.start_detail"), start, ui_manifest(game_id).palette, id="start"
    )
    top = header(session, t(f"app.game.{game_id}"), t("app.home.new_game"))
    form = [*unreadable_note(session, cards_of(game_id)), *ui_manifest(game_id).load_setup_form().fields(session)]
    return plain_frame(session, top, form, [button])


def _start(session: Session, game_id: str) -> None:
    if setup := session.router.draft:
        session.router.play(session.library.start(game_id, setup).id)
        session.change_settings(last_setups={**session.settings.last_setups, game_id: setup.model_dump(mode="json")})
