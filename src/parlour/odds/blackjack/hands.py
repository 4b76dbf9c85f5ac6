"""Every hand that a player or the dealer can hold, listed once whatever the order of its cards."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from parlour.odds.kernel import Floats, Ints

ACE, TEN = 0, 9
VALUES = range(10)
BUST = -1  # in place of a hand's number
DEALER_ENDS = ("17", "18", "19", "20", "21", "bust", "blackjack")
DEALER_BUST, DEALER_BLACKJACK = 5, 6
MOST_COPIES = 16  # of one value that a dealer can draw, and then some


def hard_total(cards: Iterable[int]) -> int:
    return sum(card + 1 for card in cards)


def best_total(cards: tuple[int, ...]) -> int:
    hard = hard_total(cards)
    return hard + 10 if ACE in cards and hard <= 11 else hard


class PlayerHands(NamedTuple):
    """Hand 0 is empty, and a hand's number is above that of any hand it grew from."""

    counts: Ints  # [hand, value]
    after: Ints  # [hand, value]: the hand with one more card
    total: Ints
    soft: Ints
    size: Ints

    def find(self, cards: Iterable[int]) -> int:
        hand = 0
        for card in cards:
            hand = BUST if hand == BUST else int(self.after[hand, card])
        return hand


@cache
def player_hands() -> PlayerHands:
    hands: list[tuple[int, ...]] = [()]
    for hand in hands:
        room = 21 - hard_total(hand)
        hands += [(*hand, card) for card in range(hand[-1] if hand else 0, min(10, room))]
    numbers = {hand: number for number, hand in enumerate(hands)}
    return PlayerHands(
        np.array([[hand.count(card) for card in VALUES] for hand in hands]),
        np.array([[numbers.get(tuple(sorted((*h, c))), BUST) for c in VALUES] for h in hands]),
        np.array([best_total(hand) for hand in hands]),
        np.array([best_total(hand) != hard_total(hand) for hand in hands], dtype=np.int64),
        np.array([len(hand) for hand in hands]),
    )


class DealerHands(NamedTuple):
    """Each set of cards that the dealer can draw to one up card."""

    factors: Ints  # [hand, ...]: `MOST_COPIES * value + copies` for each value, padded with 0
    orders: Floats  # in how many orders the rules let it be drawn
    size: Ints
    starts: Ints  # the hands are sorted by how they end; this is where each ending starts


@cache
def dealer_hands(up: int, hit_soft_17: bool) -> DealerHands:
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    finished: Counter[tuple[int, tuple[int, ...]]] = Counter()
    while drawing:
        earlier, drawing = drawing, Counter()
        for drawn, orders in earlier.items():
            for card in VALUES:
                more = tuple(sorted((*drawn, card)))
                end = _dealer_end((up, *more), hit_soft_17)
                if end is None:
                    drawing[more] += orders
                else:
                    finished[end, more] += orders
    hands = sorted(finished)
    factors = [[MOST_COPIES * c + cards.count(c) for c in set(cards)] for _, cards in hands]
    widest = max(map(len, factors))
    return DealerHands(
        np.array([row + [0] * (widest - len(row)) for row in factors], dtype=np.uint8),
        np.array([finished[hand] for hand in hands], dtype=np.float64),
        np.array([len(cards) for _, cards in hands], dtype=np.uint8),
        np.searchsorted([end for end, _ in hands], np.arange(len(DEALER_ENDS) + 1)),
    )


def _dealer_end(cards: tuple[int, ...], hit_soft_17: bool) -> int | None:
    total = best_total(cards)
    if total < 17 or (total == 17 and hit_soft_17 and hard_total(cards) == 7):
        return None
    if total == 21 and len(cards) == 2:
        return DEALER_BLACKJACK
    return min(total - 17, DEALER_BUST)
