"""The exact value of hands against one up card.

The hole card is treated as dealt last, which changes no chance. Under a peek, a value counts only
the deals in which the dealer has no blackjack; dividing by their chance makes it conditional.
"""

import numpy as np

from parlour.odds.blackjack.hands import (
    ACE,
    BUST,
    DEALER_BLACKJACK,
    DEALER_BUST,
    MOST_COPIES,
    TEN,
    DealerHands,
    PlayerHands,
)
from parlour.odds.kernel import Flags, Floats, Ints, inlined, kernel

STAND, HIT, DOUBLE = range(3)


@kernel
def dealer_odds(shoe: Ints, dealer: DealerHands) -> Floats:
    """The chance of each of `DEALER_ENDS`."""
    picks = np.ones(10 * MOST_COPIES)  # ordered ways to pick so many cards of a value
    for card in range(10):
        for copies in range(1, MOST_COPIES):
            at = MOST_COPIES * card + copies
            picks[at] = picks[at - 1] * max(shoe[card] - copies + 1, 0)
    each, cards = np.ones(MOST_COPIES), shoe.sum()  # the chance of one sequence of so many cards
    for size in range(1, MOST_COPIES):
        each[size] = each[size - 1] / max(cards - size + 1, 1)
    factors, orders, sizes = dealer.factors, dealer.orders, dealer.size
    odds = np.zeros(len(dealer.starts) - 1)
    for end in range(len(odds)):
        total = 0.0
        for hand in range(np.uint64(dealer.starts[end]), np.uint64(dealer.starts[end + 1])):
            chance = orders[hand] * each[sizes[hand]]
            for column in range(factors.shape[1]):
                chance *= picks[factors[hand, column]]
            total += chance
        odds[end] = total
    return odds


@inlined
def _stand(total: int, left: Ints, dealer: DealerHands, peek: bool) -> float:
    odds = dealer_odds(left, dealer)
    value: float = odds[DEALER_BUST] - (0.0 if peek else odds[DEALER_BLACKJACK])
    for end in range(DEALER_BUST):
        value += odds[end] * np.sign(total - 17 - end)
    return value


@inlined
def _bust(left: Ints, cards: int, drawn: int, up: int, peek: bool) -> float:
    if not peek or (up != ACE and up != TEN):
        return -1.0
    hole = ACE + TEN - up
    return float(left[hole] - (drawn == hole)) / (cards - 1) - 1.0


@kernel
def solve(
    shoe: Ints, root: int, up: int, peek: bool, hands: PlayerHands, dealer: DealerHands
) -> Floats:
    """[hand, move] for every hand that can grow from `root`. The shoe still holds root's cards."""
    count = len(hands.total)
    values = np.zeros((count, 3))
    left = shoe.copy()
    for hand in range(count - 1, root - 1, -1):
        possible = True
        for card in range(10):
            left[card] = shoe[card] - hands.counts[hand, card]
            possible &= left[card] >= 0 and hands.counts[hand, card] >= hands.counts[root, card]
        if not possible:
            continue
        values[hand, STAND] = _stand(hands.total[hand], left, dealer, peek)
        cards = left.sum()
        for card in range(10):
            if left[card] == 0:
                continue
            after = hands.after[hand, card]
            if after == BUST:
                stood = best = _bust(left, cards, card, up, peek)
            else:
                stood = best = values[after, STAND]
                if hands.total[after] < 21:
                    best = max(stood, values[after, HIT])
            values[hand, HIT] += left[card] / cards * best
            values[hand, DOUBLE] += left[card] / cards * 2 * stood
    return values


@kernel
def follow(
    shoe: Ints,
    starts: Floats,
    hits: Flags,
    doubles: Flags,
    up: int,
    peek: bool,
    hands: PlayerHands,
    dealer: DealerHands,
) -> float:
    """The value of starting with each hand, at these weights, and playing a fixed way."""
    playing = starts.copy()
    standing = np.zeros(len(starts))  # weight times stake
    left = shoe.copy()
    value = 0.0
    for hand in range(len(starts)):
        weight = playing[hand]
        if weight == 0 and standing[hand] == 0:
            continue
        for card in range(10):
            left[card] = shoe[card] - hands.counts[hand, card]
        if hits[hand] or doubles[hand]:
            cards = left.sum()
            for card in range(10):
                stake = weight * left[card] / cards * (2 if doubles[hand] else 1)
                after = hands.after[hand, card]
                if after == BUST:
                    value += stake * _bust(left, cards, card, up, peek)
                elif doubles[hand]:
                    standing[after] += stake
                else:
                    playing[after] += stake
        else:
            standing[hand] += weight
        if standing[hand] != 0:
            value += standing[hand] * _stand(hands.total[hand], left, dealer, peek)
    return value
