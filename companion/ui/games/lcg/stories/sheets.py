"""One story's tokens, name and struggles; and tokens on several at once."""

import flet as ft

from companion.engine.messages import message
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import SIDES, STRUGGLES, TOKENS_TO_WIN, CardType, Side
from companion.games.lcg.model.state import Lasts, Story
from companion.games.lcg.stories import struggles
from companion.games.lcg.stories.effects import gist
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards.editor import order_rows
from companion.ui.games.lcg.cards.search import Finder
from companion.ui.games.lcg.common import Controller, gone_sheet, offered, player
from companion.ui.games.lcg.full.piece_sheet import term_keys
from companion.ui.play.controls import counter, tint
from companion.ui.play.rule_links import ruled_note
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def token_rows(controller: Controller, story: Story) -> list[Element]:
    def row(side: Side) -> Element:
        tokens, add = story.tokens[side], c.AddToken(story=story.id, side=side)
        less = controller.corrects(c.RemoveToken(story=story.id, side=side)) if tokens else None
        # The last token brings a question, so the sheet gets out of its way.
        last = None if controller.state.one_story else controller.counts(add)
        more = controller.corrects(add) if tokens < TOKENS_TO_WIN - 1 else last
        return w.stepper(
            player(controller, side), tokens, offered(controller, less), offered(controller, more), f"tokens-{side}"
        )

    return list(map(row, SIDES))


def _find_name(controller: Controller, story: Story) -> None:
    def name(card: Card) -> None:
        controller.send(c.NameStory(story=story.id, card=card.id))

    kind: CardType = "story" if story.played_by is None else "conspiracy"
    Finder(controller.session, controller, controller.t("lcg.ui.name_story"), name, (kind,)).open()


def order_of(controller: Controller, story: Story) -> str:
    return controller.t.text(names.struggles(struggle for _, struggle in struggles.order(controller.state, story)))


def story_sheet(controller: Controller, which: str) -> Sheet:
    t, state = controller.t, controller.state
    if not (story := state.find_story(which)):
        return gone_sheet(controller)
    topic = "lcg.story_effects" if story.played_by is None else "lcg.conspiracy"
    effect = gist(story.card) if story.played_by is None else message("lcg.ui.conspiracy_note")
    remove = c.RemoveStory(story=which)
    body = [
        ruled_note(controller, appearance.STORY, effect, topic),
        w.caption(t("lcg.ui.tokens")),
        *token_rows(controller, story),
        w.list_row(
            t("lcg.ui.name_story"),
            "",
            controller.session.tap(_find_name, controller, story),
            "name-story",
            ft.Icons.EDIT,
        ),
        w.list_row(
            t("lcg.ui.struggles"),
            order_of(controller, story),
            controller.opens(struggles_sheet, which),
            "struggles",
            appearance.CALCULATOR,
        ),
        w.list_row(
            t("lcg.ui.remove_story"),
            "",
            controller.sends(remove),
            "remove-story",
            ft.Icons.DELETE,
            colour=tint(controller, remove),
        ),
    ]
    return Sheet(t.text(names.story(state, story)), body)


def struggles_sheet(controller: Controller, which: str, lasts: Lasts = "phase") -> Sheet:
    t, state = controller.t, controller.state
    if not (story := state.find_story(which)):
        return gone_sheet(controller)
    body = []
    if state.full:
        now = [struggle for _, struggle in struggles.order(state, story)]
        body += [
            ruled_note(
                controller,
                appearance.CALCULATOR,
                message("lcg.option.card", card=order_of(controller, story)),
                "lcg.boosters",
            ),
            w.caption(t("lcg.ui.by_card_text")),
            w.grid(term_keys(controller, lasts, lambda term: controller.opens(struggles_sheet, which, term)), 2),
        ]
        for struggle in STRUGGLES:
            less, more = (
                controller.corrects(c.AdjustStory(story=which, what=struggle, amount=n, lasts=lasts)) for n in (-1, 1)
            )
            count = now.count(struggle)
            body.append(w.stepper(t.text(names.aspect(struggle)), count, less if count else None, more, struggle))
    body.append(w.caption(t("lcg.ui.printed_order")))
    printed = struggles.printed_order(state, story)
    body += order_rows(
        controller.session,
        printed,
        lambda order: controller.corrects(c.SetStruggles(story=which, struggles=order)),
        "order",
    )
    return Sheet(t("lcg.ui.struggles"), body, tall=state.full)


def tokens_sheet(controller: Controller, changes: dict[str, tuple[int, int]]) -> Sheet:
    """All at once, since it matters who reaches five together."""
    t, state = controller.t, controller.state

    def row(story: Story, side: Side) -> Element:
        first, second = changes.get(story.id, (0, 0))

        def sets(tokens: int) -> Tap:
            change = tokens - story.tokens[side]
            return controller.opens(tokens_sheet, {**changes, story.id: (first, change) if side else (change, second)})

        now = story.tokens[side] + (first, second)[side]
        return counter(player(controller, side), now, sets, f"tokens-{story.id}-{side}", TOKENS_TO_WIN)

    body = []
    for story in state.stories:
        body += [w.caption(t.text(names.story(state, story))), *(row(story, side) for side in SIDES)]
    made = {story: change for story, change in changes.items() if any(change)}
    apply = w.main_button(
        t("lcg.ui.apply"), "", controller.sends(c.PlaceTokens(changes=made)) if made else None, PALETTE, id="apply"
    )
    return Sheet(t("lcg.ui.tokens"), body, [apply], tall=True)
