"""The move, the reason and the cost: a function of a seat's view and nothing else."""

from importlib import import_module
from typing import Any, Protocol, cast

from msgspec import Struct

from parlour.core.actions import Action, Prompt
from parlour.core.english import capitalised
from parlour.core.game import Game
from parlour.core.money import DOLLAR, Cents, money, signed
from parlour.core.table import DEAL
from parlour.store.journal import Mark

SAME = 1e-9  # exact values that are this close are a tie
_DOING = {"hit": "hitting", "split": "splitting", "bet": "betting", "all in": "going all in"}


class Advice(Struct, frozen=True):
    move: Action
    reason: str
    exact: bool
    ev: dict[str, float] = {}  # for each unit of `stake`
    stake: Cents = 0
    figures: dict[str, float] = {}  # those in the reason, for programs

    def text(self, brief: bool = False) -> str:
        said = (
            f"{capitalised(spelt(self.move))}{' (an estimate)' * (not self.exact)}. {self.reason}"
        )
        if brief or len(self.ev) < 2:
            return said
        values = (f"{verb} {signed(round(self.ev[verb] * self.stake))}" for verb in ranked(self.ev))
        kind = "Exact" if self.exact else "Estimated"
        return f"{said}{runner_up(self)}\n{kind} values: {', '.join(values)}."


class Adviser(Protocol):
    def advise(self, view: Any, prompt: Prompt) -> Advice: ...

    def mark(self, view: Any, prompt: Prompt, action: Action) -> Mark:
        """The move that `advise` gives is never a mistake. May raise `IllegalAction`."""


def adviser(game: Game) -> Adviser:
    assert game.coaching is not None
    return cast(Adviser, import_module(f"parlour.coach.advisers.{game.coaching.adviser}"))


def hint(game: Game, view: Any, prompt: Prompt) -> Advice:
    if game.coaching and prompt.options != DEAL:
        return adviser(game).advise(view, prompt)
    reason = "There is nothing for the coach to weigh here."
    return Advice(Action(prompt.verbs[0]), reason, exact=True)


def correction(game: Game, view: Any, prompt: Prompt, action: Action, named: bool = False) -> str:
    """What to say of a move that was a mistake, and nothing of one that was not."""
    if game.coaching is None or prompt.options == DEAL:
        return ""
    mark = adviser(game).mark(view, prompt, action)
    if mark.habit is None:
        return ""
    advice = adviser(game).advise(view, prompt)
    cost = f"{f'{prompt.seat} ' * named}{priced(mark.cost, advice.exact)}"
    return f"{mark.habit} cost {cost}. Better: {advice.text(brief=True)}"


def spelt(move: Action) -> str:
    """As it would be typed."""
    amount = [] if move.amount is None else [money(move.amount)]
    return " ".join([move.verb, *amount, *(card.text for card in move.cards)])


def priced(cost: float, exact: bool = True) -> str:
    if cost < 0.5:
        return "under a cent"
    return (
        money(round(cost))
        if exact
        else f"about {money(round(cost if cost < DOLLAR else round(cost, -2)))}"
    )


def ranked(values: dict[str, float]) -> list[str]:
    return sorted(values, key=values.__getitem__, reverse=True)


def doing(verb: str) -> str:
    return _DOING.get(verb, f"{verb.removesuffix('e')}ing")


def runner_up(advice: Advice) -> str:
    """A sentence, with a space before it, on what the second best move gives away."""
    ev, best = advice.ev, advice.move.verb
    others = [verb for verb in ranked(ev) if verb not in (best, "raise")]
    if not others or best == "raise":
        return ""
    cost = priced((ev[best] - ev[others[0]]) * advice.stake)
    return f" {capitalised(doing(others[0]))} costs {cost} of your {money(advice.stake)}."
