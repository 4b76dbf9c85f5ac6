"""A CPU's opinion of an opponent's hand in five-card draw.

It starts from all possible deals, and weighs each by how well it explains what the CPU has seen:
the cards that are gone, the tell, the draw and every bet. Perception says how much of that
evidence it takes in.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb

from parlour.bots.evidence import attention, evidence
from parlour.bots.grades import GRADES, Spread, beats, normalised
from parlour.bots.starts import Start, starts
from parlour.core.cards import Card
from parlour.games.poker.ranking import Category, rank_of
from parlour.games.poker.views import PokerView, SeatView

_COPIES = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 2,
    Category.THREE_OF_A_KIND: 3,
}


def opinion(view: PokerView, opponent: SeatView, seen: Sequence[Card], perception: int) -> Spread:
    """The chance that the opponent ends the hand with each grade."""
    left = Counter(dict.fromkeys(range(2, 15), 4))
    left.subtract(map(rank_of, seen))
    before, after = (
        evidence(view, opponent, n, perception, standings(drawn=n > 0)) for n in (0, 1)
    )
    spread = [1e-9] * len(GRADES)
    for start in starts():
        likely = _still_possible(start, left)
        if opponent.discards is not None:
            likely *= _explains_draw(start, len(opponent.discards))
        weight = start.share * before[start.grade] * likely ** attention(perception)
        becomes = {start.grade: 1.0} if opponent.discards == () else start.becomes
        for final, chance in becomes.items():
            spread[final] += weight * chance
    return normalised([p * likely for p, likely in zip(spread, after, strict=True)])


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


@cache
def standings(*, drawn: bool) -> Spread:
    """The share of all hands that each grade beats, before or after the draw."""
    spread = [0.0] * len(GRADES)
    for start in starts():
        for final, chance in (start.becomes if drawn else {start.grade: 1.0}).items():
            spread[final] += start.share * chance
    return beats(spread)
