"""The language and the other choices that hold for every game."""

from typing import get_args

import flet as ft

from companion.i18n import LANGUAGES, translator
from companion.storage.settings import TextSize, Theme
from companion.ui import theme
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def settings_sheet(session: Session) -> Sheet:
    t, settings = session.t, session.settings

    awake = session.tap(session.change_settings, keep_awake=not settings.keep_awake)
    odds = session.tap(session.change_settings, show_odds=not settings.show_odds)
    languages = [
        w.choice(
            translator(language)("app.language"),
            settings.language == language,
            session.tap(session.change_settings, language=language),
            f"language-{language}",
            theme.HOUSE,
        )
        for language in LANGUAGES
    ]
    follow = session.tap(session.change_settings, language=None)
    themes = [
        w.choice(
            t(f"app.theme.{name}"),
            settings.theme == name,
            session.tap(session.change_settings, theme=name),
            f"theme-{name}",
            theme.HOUSE,
        )
        for name in get_args(Theme)
    ]
    sizes = [
        w.choice(
            f"{size}%",
            settings.text_size == size,
            session.tap(session.change_settings, text_size=size),
            f"text-size-{size}",
            theme.HOUSE,
        )
        for size in get_args(TextSize)
    ]
    body = [
        w.caption(t("app.settings.language")),
        w.even_row(languages),
        w.choice(t("app.settings.follow_device"), settings.language is None, follow, "language-device", theme.HOUSE),
        w.caption(t("app.settings.text_size")),
        w.even_row(sizes),
        w.caption(t("app.settings.theme")),
        w.even_row(themes),
        w.caption(t("app.settings.playing")),
        w.switch_row(
            t("app.settings.keep_awake"),
            t("app.settings.keep_awake_detail"),
            settings.keep_awake,
            awake,
            "keep_awake",
            theme.HOUSE,
        ),
        w.switch_row(
            t("app.settings.odds"), t("app.settings.odds_detail"), settings.show_odds, odds, "show_odds", theme.HOUSE
        ),
        *session.platform.settings_rows(),
        w.text(t("app.settings.about"), theme.CAPTION + 1, theme.MUTED),
    ]
    return Sheet(t("app.settings.title"), body, shape=ft.Icons.SETTINGS, colour=theme.HOUSE.accent)
