"""A CPU's opinion of an opponent's hand in five-card draw.

It starts from all possible deals, and weighs each by how well it explains what the CPU has seen:
the cards that are gone, the tell, the draw and every bet. Perception says how much of that
evidence it takes in.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb, exp

from msgspec import Struct

from parlour.bots.grades import GRADES, Spread, beats, grade, normalised
from parlour.bots.starts import Start, starts
from parlour.core.cards import Card
from parlour.core.players import Traits
from parlour.games.poker.events import Acted
from parlour.games.poker.habits import Habits, is_overbet, pot_share
from parlour.games.poker.ranking import Category, rank_of
from parlour.games.poker.tells import chance_of_a_true_reading, chance_of_an_act
from parlour.games.poker.views import PokerView, SeatView

_COPIES = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 2,
    Category.THREE_OF_A_KIND: 3,
}


class Style(Struct, frozen=True):
    """How someone seems to play: shares of their decisions."""

    attacks: float
    overbets: float  # of their attacks
    folds: float  # when facing a bet


USUAL = Style(attacks=0.27, overbets=0.05, folds=0.55)


def style(habits: Habits, perception: int) -> Style:
    """Everyone is taken for average until shown otherwise, sooner by the perceptive."""
    doubt = 24 / (perception + 1)
    return Style(
        (habits.attacks + USUAL.attacks * doubt) / (habits.turns + doubt),
        (habits.overbets + USUAL.overbets * doubt / 2) / (habits.attacks + doubt / 2),
        (habits.folds + USUAL.folds * doubt) / (habits.bets_faced + doubt),
    )


def opinion(view: PokerView, opponent: SeatView, seen: Sequence[Card], perception: int) -> Spread:
    """The chance that the opponent ends the hand with each grade."""
    attention = 0.35 + 0.065 * perception
    left = Counter(dict.fromkeys(range(2, 15), 4))
    left.subtract(map(rank_of, seen))
    before, after = (_evidence(view, opponent, street, perception) for street in (0, 1))
    spread = [1e-9] * len(GRADES)
    for start in starts():
        likely = before[start.grade] * _still_possible(start, left)
        if opponent.discards is not None:
            likely *= _explains_draw(start, len(opponent.discards))
        weight = start.share * likely**attention
        becomes = {start.grade: 1.0} if opponent.discards == () else start.becomes
        for final, chance in becomes.items():
            spread[final] += weight * chance
    return normalised([p * likely**attention for p, likely in zip(spread, after, strict=True)])


def calling_hands(opponent: SeatView, hands: Spread, perception: int) -> Spread:
    """The part of an opinion that would not fold to a bet."""
    if not opponent.stack:
        return hands
    line = style(opponent.habits, perception).folds
    standing = _standing(drawn=True)
    return [p * max(0.02, _above(place, line)) for p, place in zip(hands, standing, strict=True)]


def _still_possible(start: Start, left: Counter[int]) -> float:
    """A pair of kings is rarer once a king has been seen."""
    category, (rank,) = GRADES[start.grade]
    copies = _COPIES.get(category, 0)
    return comb(max(left[rank], 0), copies) / comb(4, copies)


def _explains_draw(start: Start, drew: int) -> float:
    nothing = GRADES[start.grade].category is Category.HIGH_CARD
    if drew == start.draws:
        return 0.5 if nothing and drew == 3 else 0.9
    if drew == 0:
        return 0.008 if nothing else 0.002
    if drew > 3:
        return 0.3 if nothing else 0.002
    if drew < start.draws:  # a kicker kept as a disguise, or a long shot
        return 0.1 if nothing or drew == start.draws - 1 else 0.02
    return 0.001


def _evidence(view: PokerView, opponent: SeatView, street: int, perception: int) -> Spread:
    """How likely the opponent's tell and bets on one street are, for each grade."""
    likely = [1.0] * len(GRADES)
    strong_from = view.structure.streets[street].tell_from
    for read in view.reads:
        if read.street == street and strong_from and opponent.seat in read.readings:
            trust, line = _trust(perception), grade(strong_from)
            if_strong = trust if read.readings[opponent.seat] == "strong" else 1 - trust
            likely = [1 - if_strong] * line + [if_strong] * (len(GRADES) - line)
    plays = style(opponent.habits, perception)
    for move in view.moves:
        if move.street == street and move.seat == opponent.seat:
            fits = _explains_move(move, plays, _standing(drawn=street > 0))
            likely = [a * b for a, b in zip(likely, fits, strict=True)]
    return likely


def _trust(perception: int) -> float:
    """How often this observer reads an average player rightly."""
    act = chance_of_an_act(Traits().bluff)
    sees_through, believes = (chance_of_a_true_reading(perception, a) for a in (True, False))
    return act * sees_through + (1 - act) * believes


def _explains_move(move: Acted, plays: Style, standing: Spread) -> Spread:
    if move.verb == "check":
        return [1 - 0.8 * _above(place, 1 - plays.attacks) for place in standing]
    if move.verb == "call":
        price = move.owed / (move.pot + move.owed)
        calls = min(1.0, (1 - plays.folds) * (1.5 - 2 * price * plays.folds / USUAL.folds))
        return [0.04 + _above(place, 1 - max(calls, 0.1)) for place in standing]
    # The rarer such a move is from this player, the better the hand that it takes.
    share = plays.attacks
    if move.verb == "raise":
        share *= share
    if is_overbet(move):
        share *= max(plays.overbets, 0.2)
    elif pot_share(move) < 0.3:
        share = min(1.0, share * 1.3)
    bluffs = share * (0.2 + share * share)
    return [bluffs + _above(place, 1 - share) for place in standing]


def _above(place: float, line: float) -> float:
    """A soft step: nobody draws the line in just the same place twice."""
    return 1 / (1 + exp(min(50, (line - place) / (0.01 + 0.2 * (1 - line)))))


@cache
def _standing(*, drawn: bool) -> Spread:
    """The share of all hands that each grade beats, before or after the draw."""
    spread = [0.0] * len(GRADES)
    for start in starts():
        for final, chance in (start.becomes if drawn else {start.grade: 1.0}).items():
            spread[final] += start.share * chance
    return beats(spread)
