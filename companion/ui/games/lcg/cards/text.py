"""A card's values in words."""

from companion.games.lcg.model import names, stats
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import STRUGGLES
from companion.games.lcg.model.state import TRAITS, Piece, State
from companion.i18n import Translator
from companion.ui.play.controls import dotted

_TOPICS = {"heroic": "heroic_villainous", "villainous": "heroic_villainous", "day": "day_night", "night": "day_night"}
_LEFT_TO_THE_PLAYERS = ("resilient", "dormant", "fated")


def topic_of(keyword: str) -> str:
    return "lcg.card_anatomy" if keyword in _LEFT_TO_THE_PLAYERS else f"lcg.{_TOPICS.get(keyword, keyword)}"


def title(card: Card) -> str:
    return f"• {card.title}" if card.unique else card.title


def _some(t: Translator, number: int | str, aspect: str) -> str:
    return f"{t.text(names.aspect(aspect))}\xa0{number}"


def printed_keywords(t: Translator, card: Card) -> dict[str, str]:
    words: dict[str, str] = {keyword: t.text(names.aspect(keyword)) for keyword in card.keywords}
    if card.toughness:
        words["toughness"] = _some(t, f"+{card.toughness}", "toughness")
    if card.steadfast:
        words["steadfast"] = t(
            "lcg.ui.steadfast", need=card.steadfast.count, faction=names.faction(card.steadfast.faction)
        )
    if card.fated:
        words["fated"] = _some(t, card.fated, "fated")
    if card.boosters:
        words["boosters"] = t("lcg.ui.boosters", order=names.struggles(card.boosters))
    if card.unique:
        words["unique"] = t("lcg.ui.unique")
    return words


def present_keywords(t: Translator, state: State, piece: Piece) -> dict[str, str]:
    """The keywords that matter in play, with every adjustment."""
    if piece.insane:
        return {}
    printed = printed_keywords(t, state.card(piece.card))
    words: dict[str, str] = {trait: t.text(names.aspect(trait)) for trait in TRAITS if stats.has(state, piece, trait)}
    if toughness := stats.value(state, piece, "toughness"):
        words["toughness"] = _some(t, f"+{toughness}", "toughness")
    return words | {word: printed[word] for word in ("boosters", *_LEFT_TO_THE_PLAYERS) if word in printed}


def summary(t: Translator, card: Card) -> str:
    if card.type == "story":
        return card.pack
    parts = [card.subtitle, t.text(names.faction(card.faction)), t.text(names.card_type(card.type))]
    parts.append(_some(t, card.cost, "cost"))
    if card.type == "character":
        parts.append(_some(t, card.skill, "skill"))
        parts += (_some(t, card.icons[icon], icon) for icon in STRUGGLES if card.icons.get(icon))
    parts += (text for word, text in printed_keywords(t, card).items() if word != "unique")
    return dotted([*parts, t("lcg.ui.unconfirmed", values=names.fields(card.doubts)) if card.doubts else ""])


def wounds(t: Translator, piece: Piece) -> str:
    return t("lcg.ui.wounds", count=piece.wounds) if piece.wounds else ""


def status(t: Translator, state: State, piece: Piece) -> str:
    story = state.find_story(piece.story)
    return dotted(
        [
            t("lcg.ui.insane") if piece.insane else t("lcg.ui.exhausted") if piece.exhausted else "",
            wounds(t, piece),
            t("lcg.ui.at", story=names.story(state, story)) if story and not state.one_story else "",
            t("lcg.ui.on", host=names.host(state, piece.host)) if piece.host else "",
            t("lcg.ui.owner", player=names.player(state, piece.owner)) if piece.owner != piece.controller else "",
        ]
    )
