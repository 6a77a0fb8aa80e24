"""One story's tokens, name and struggles; and tokens on several at once."""

import flet as ft

from companion.engine.messages import message
from companion.games.lcg import commands as c
from companion.games.lcg import names, struggles
from companion.games.lcg.cards import Card
from companion.games.lcg.data import SIDES, STRUGGLES, TOKENS_TO_WIN, CardType, Side
from companion.games.lcg.state import Lasts, Story
from companion.games.lcg.story_effects import gist
from companion.ui import widgets as w
from companion.ui.guidance import ruled_note
from companion.ui.lcg import look
from companion.ui.lcg.card_editor import order_rows
from companion.ui.lcg.common import Game, gone_sheet, offered, player
from companion.ui.lcg.finder import Finder
from companion.ui.lcg.look import PALETTE
from companion.ui.lcg.piece_sheet import term_keys
from companion.ui.parts import counter, tint
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap


def token_rows(game: Game, story: Story) -> list[ft.Control]:
    def row(side: Side) -> ft.Control:
        tokens, add = story.tokens[side], c.AddToken(story=story.id, side=side)
        less = game.corrects(c.RemoveToken(story=story.id, side=side)) if tokens else None
        # The last token brings a question, so the sheet gets out of its way.
        last = None if game.state.one_story else game.counts(add)
        more = game.corrects(add) if tokens < TOKENS_TO_WIN - 1 else last
        return w.stepper(player(game, side), tokens, offered(game, less), offered(game, more), f"tokens-{side}")

    return list(map(row, SIDES))


def _find_name(game: Game, story: Story) -> None:
    def name(card: Card) -> None:
        game.send(c.NameStory(story=story.id, card=card.id))

    kind: CardType = "story" if story.played_by is None else "conspiracy"
    Finder(game.session, game, game.t("lcg.ui.name_story"), name, (kind,)).open()


def order_of(game: Game, story: Story) -> str:
    return game.t.text(names.struggles(struggle for _, struggle in struggles.order(game.state, story)))


def story_sheet(game: Game, which: str) -> Sheet:
    t, state = game.t, game.state
    if not (story := state.find_story(which)):
        return gone_sheet(game)
    topic = "lcg.story_effects" if story.played_by is None else "lcg.conspiracy"
    effect = gist(story.card) if story.played_by is None else message("lcg.ui.conspiracy_note")
    remove = c.RemoveStory(story=which)
    body = [
        ruled_note(game, look.STORY, effect, topic),
        w.caption(t("lcg.ui.tokens")),
        *token_rows(game, story),
        w.list_row(t("lcg.ui.name_story"), "", game.session.tap(_find_name, game, story), "name-story", ft.Icons.EDIT),
        w.list_row(
            t("lcg.ui.struggles"),
            order_of(game, story),
            game.opens(struggles_sheet, which),
            "struggles",
            look.CALCULATOR,
        ),
        w.list_row(
            t("lcg.ui.remove_story"), "", game.sends(remove), "remove-story", ft.Icons.DELETE, colour=tint(game, remove)
        ),
    ]
    return Sheet(t.text(names.story(state, story)), body)


def struggles_sheet(game: Game, which: str, lasts: Lasts = "phase") -> Sheet:
    t, state = game.t, game.state
    if not (story := state.find_story(which)):
        return gone_sheet(game)
    body = []
    if state.full:
        now = [struggle for _, struggle in struggles.order(state, story)]
        body += [
            ruled_note(game, look.CALCULATOR, message("lcg.option.card", card=order_of(game, story)), "lcg.boosters"),
            w.caption(t("lcg.ui.by_card_text")),
            w.grid(term_keys(game, lasts, lambda term: game.opens(struggles_sheet, which, term)), 2),
        ]
        for struggle in STRUGGLES:
            less, more = (
                game.corrects(c.AdjustStory(story=which, what=struggle, amount=n, lasts=lasts)) for n in (-1, 1)
            )
            count = now.count(struggle)
            body.append(w.stepper(t.text(names.aspect(struggle)), count, less if count else None, more, struggle))
    body.append(w.caption(t("lcg.ui.printed_order")))
    printed = struggles.printed_order(state, story)
    body += order_rows(
        game.session, printed, lambda order: game.corrects(c.SetStruggles(story=which, struggles=order)), "order"
    )
    return Sheet(t("lcg.ui.struggles"), body, tall=state.full)


def tokens_sheet(game: Game, changes: dict[str, tuple[int, int]]) -> Sheet:
    """All at once, since it matters who reaches five together."""
    t, state = game.t, game.state

    def row(story: Story, side: Side) -> ft.Control:
        first, second = changes.get(story.id, (0, 0))

        def sets(tokens: int) -> Tap:
            change = tokens - story.tokens[side]
            return game.opens(tokens_sheet, {**changes, story.id: (first, change) if side else (change, second)})

        now = story.tokens[side] + (first, second)[side]
        return counter(player(game, side), now, sets, f"tokens-{story.id}-{side}", TOKENS_TO_WIN)

    body = []
    for story in state.stories:
        body += [w.caption(t.text(names.story(state, story))), *(row(story, side) for side in SIDES)]
    made = {story: change for story, change in changes.items() if any(change)}
    apply = w.main_button(
        t("lcg.ui.apply"), "", game.sends(c.PlaceTokens(changes=made)) if made else None, PALETTE, id="apply"
    )
    return Sheet(t("lcg.ui.tokens"), body, [apply], tall=True)
