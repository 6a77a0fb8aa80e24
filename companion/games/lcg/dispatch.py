"""For each command: when it makes sense, why it can be refused, and what carries it out."""

from collections.abc import Callable
from typing import Any, Literal

from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.frozen import frozen
from companion.engine.messages import Refusal, impossible
from companion.games.lcg import agenda, corrections, setup
from companion.games.lcg.in_play import adjusting, coexistence, pieces
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.state import State
from companion.games.lcg.model.transition import Transition
from companion.games.lcg.stories import committing, conspiracies, resolution, success
from companion.games.lcg.turn import phases, playing

Need = Literal["full", "begun", "no_prompt"]
LONGEST_REPORT = 40


@frozen
class Rule:
    carry_out: Callable[[Transition, Any], None] | None
    """None where the engine does it."""
    refusal: Callable[[State, Any], Refusal | None] | None = None
    needs: tuple[Need, ...] = ()


FULL: tuple[Need, ...] = ("full",)
ANY_TIME: tuple[Need, ...] = ("full", "begun")
TURN: tuple[Need, ...] = (*ANY_TIME, "no_prompt")

RULES: dict[type, Rule] = {
    Tell: Rule(agenda.answer, agenda.answer_refusal),
    LetAppDecide: Rule(None, agenda.answer_refusal),
    Choose: Rule(agenda.answer, agenda.answer_refusal),
    c.Mulligan: Rule(setup.mulligan, setup.mulligan_refusal, ("no_prompt",)),
    c.Begin: Rule(setup.begin, setup.begin_refusal, ("no_prompt",)),
    c.AddToken: Rule(success.add_token, success.add_token_refusal, ("begun",)),
    c.AddConspiracy: Rule(conspiracies.add, conspiracies.add_refusal, ("begun",)),
    c.Resolve: Rule(resolution.begin, resolution.refusal, ("begun", "no_prompt")),
    c.DeckOut: Rule(phases.deck_out, None, ("begun",)),
    c.Concede: Rule(phases.concede, None, ("begun",)),
    c.StartTurn: Rule(phases.pass_turn, phases.pass_refusal, TURN),
    c.NextPhase: Rule(phases.next_phase, phases.next_refusal, TURN),
    c.AddResource: Rule(playing.add_resource, playing.resource_refusal, ("full", "no_prompt")),
    c.PlayCard: Rule(playing.play_card, playing.card_refusal, ANY_TIME),
    c.PayAbility: Rule(playing.pay_ability, playing.ability_refusal, ANY_TIME),
    c.Commit: Rule(committing.commit, committing.refusal, TURN),
    c.Affect: Rule(pieces.affect, pieces.affect_refusal, FULL),
    c.Sacrifice: Rule(pieces.sacrifice, pieces.sacrifice_refusal, FULL),
    c.Adjust: Rule(adjusting.adjust, adjusting.adjust_refusal, FULL),
    c.AdjustStory: Rule(adjusting.adjust_story, None, ANY_TIME),
    c.EndAdjustment: Rule(adjusting.end, adjusting.end_refusal, FULL),
    c.PutIntoPlay: Rule(playing.put_into_play, playing.put_refusal, ANY_TIME),
    c.Attach: Rule(adjusting.attach, adjusting.attach_refusal, FULL),
    c.Send: Rule(committing.send, committing.send_refusal, FULL),
    c.PlaceTokens: Rule(success.place_tokens, success.place_refusal, ANY_TIME),
    c.RemoveStory: Rule(success.remove, success.remove_refusal, ("begun",)),
    c.AddDomain: Rule(playing.add_domain, playing.domain_refusal, ANY_TIME),
    c.RemoveToken: Rule(success.remove_token, success.remove_token_refusal),
    c.NameStory: Rule(corrections.name_story, corrections.name_refusal),
    c.SetStruggles: Rule(corrections.set_struggles),
    c.SetWon: Rule(corrections.set_won),
    c.SetDomain: Rule(corrections.set_domain, None, FULL),
    c.RemoveDomain: Rule(corrections.remove_domain, None, FULL),
    c.SetDeck: Rule(corrections.set_deck, None, FULL),
    c.SetDiscard: Rule(corrections.set_discard, corrections.discard_refusal, FULL),
    c.SetMoment: Rule(corrections.set_moment, corrections.moment_refusal, TURN),
    c.Rename: Rule(corrections.rename),
    c.SwapPlayers: Rule(corrections.swap_players, corrections.swap_refusal),
    c.SetCard: Rule(corrections.set_card, corrections.card_refusal),
    c.ResetCard: Rule(corrections.reset_card, corrections.reset_refusal),
    c.SetOptions: Rule(corrections.set_options),
    c.DropToLight: Rule(corrections.drop_to_light, None, FULL),
    c.PlayOn: Rule(corrections.play_on, corrections.play_on_refusal),
}

_NEEDS: dict[Need, tuple[Callable[[State], object], Refusal]] = {
    "full": (lambda state: state.full, impossible("lcg.no.full_only")),
    "begun": (lambda state: state.phase != "setup", impossible("lcg.no.not_begun")),
    "no_prompt": (lambda state: not state.agenda, impossible("lcg.no.answer_first")),
}


def _missing(state: State, command: Command) -> Refusal | None:
    fields = vars(command)
    piece, story, card, domain = map(fields.get, ("piece", "story", "card", "domain"))
    if isinstance(card, str) and not state.knows(card):
        return impossible("lcg.no.unknown_card")
    if (
        (piece is not None and not state.find_piece(piece))
        or (story is not None and not state.find_story(story))
        or (domain is not None and domain >= len(state.players[fields["side"]].domains))
    ):
        return impossible("lcg.no.gone")
    return None


def refusal(state: State, command: Command) -> Refusal | None:
    rule = RULES[type(command)]
    if state.ending and not isinstance(command, c.Correction):
        return impossible("lcg.no.game_over", "lcg.objective")
    for need in rule.needs:
        holds, unmet = _NEEDS[need]
        if not holds(state):
            return unmet
    return _missing(state, command) or (rule.refusal(state, command) if rule.refusal else None)


def carry_out(transition: Transition, command: Command) -> None:
    """Do the command and all that follows from it, and put what was said in the report."""
    state, rule = transition.state, RULES[type(command)]
    adds_to_report = isinstance(command, c.Effect | c.Correction) or state.agenda or state.phase == "resolve"
    if not adds_to_report and (state.phase != "setup" or isinstance(command, c.Begin)):
        transition.set(report=())
    if rule.carry_out:
        rule.carry_out(transition, command)
    follow_through(transition)


def follow_through(transition: Transition) -> None:
    settled = None
    while settled is not transition.state and not transition.state.ending:
        settled = transition.state
        coexistence.review(transition)
        agenda.work_through(transition)
    resolution.finish_phase(transition)
    # A correction only catches up with the table, so it leaves the table nothing to do.
    if news := [line for line in transition.narration if not line.key.startswith("lcg.fixed.")]:
        agenda.set_report(transition, (*transition.state.report, *news)[-LONGEST_REPORT:])
