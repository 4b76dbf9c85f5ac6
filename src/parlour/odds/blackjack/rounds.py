"""Plays whole rounds by a chart, for one player with money to spare."""

from typing import NamedTuple

import numpy as np

from parlour.games.blackjack.rules import DOUBLE_TOTALS, BlackjackRules
from parlour.odds.blackjack.chart import Chart
from parlour.odds.blackjack.hands import ACE, VALUES
from parlour.odds.blackjack.shoes import NAMES
from parlour.odds.kernel import Ints, inlined, kernel, roll

BET = 10  # results are in tenths of a bet, which holds every payout exactly
WORST = 8 * BET  # four hands, all doubled
MOST_COUNT = 10  # true counts beyond this, either way, are tallied with it

# A hand is one small number: its hard total, plus `_ACED` once it holds an ace.
_ACED = 32
_STAND, _HIT, _DOUBLE, _SPLIT, _SURRENDER = range(5)
_MOVES = {"S": _STAND, "H": _HIT, "D": _DOUBLE, "P": _SPLIT, "R": _SURRENDER}
_TOTAL = np.array([n % _ACED + 10 * (_ACED <= n <= _ACED + 11) for n in range(2 * _ACED)], np.uint8)
# How the deal stands: cards left, the same before this round, the running count, and a flag.
_LEFT, _BEFORE, _RUNNING, _RAN_OUT = range(4)
_HI_LO = np.array([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1], np.int8)


class Plan(NamedTuple):
    """The rules and the chart, as the kernel wants them."""

    first: Ints  # [up card, first card, second card] -> move
    after_split: Ints  # the same, for a split hand that is not split again
    hits: Ints  # [up card, hand], once it has three cards
    dealer_hits: Ints  # [hand]
    split_hands: int
    split_aces: int
    hole_card: bool
    bonus: int
    cut: int  # the shoe is shuffled once no more than this many cards are left


def make_plan(rules: BlackjackRules, chart: Chart) -> Plan:
    def cell(hand: int, up: int) -> str:
        total = int(_TOTAL[hand])
        kind = "hard" if total == hand % _ACED else "soft"
        return chart.cell(kind, total, up) if str(total) in chart.rows[kind] else "S"

    def move(up: int, one: int, two: int, split: bool) -> int:
        hand = (one + two + 2) | _ACED * (ACE in (one, two))
        paired = one == two and not split and rules.split_hands > 1
        letters = chart.cell("pair", NAMES[one], up) if paired else cell(hand, up)
        barred = "R" * split + "D" * (split and not rules.double_after_split)
        if rules.double != "any" and _TOTAL[hand] not in DOUBLE_TOTALS[rules.double]:
            barred += "D"
        return _STAND if split and one == ACE else _MOVES[letters.lstrip(barred)[0]]

    def moves(split: bool) -> Ints:
        each = [[[move(up, a, b, split) for b in VALUES] for a in VALUES] for up in VALUES]
        return np.array(each, np.uint8)

    hands, size = range(len(_TOTAL)), 52 * rules.decks
    soft_17 = np.arange(len(_TOTAL)) == _ACED + 7
    return Plan(
        moves(split=False),
        moves(split=True),
        np.array([[cell(hand, up).endswith("H") for hand in hands] for up in VALUES], np.uint8),
        ((_TOTAL < 17) | (soft_17 & rules.hit_soft_17)).astype(np.uint8),
        rules.split_hands,
        rules.split_hands if rules.resplit_aces else min(2, rules.split_hands),
        rules.hole_card,
        rules.blackjack_bonus(BET),
        max(left for left in range(size + 1) if size - left >= rules.penetration * size),
    )


@inlined
def _with(hand: int, card: int) -> int:
    return (hand + card + 1) | (_ACED * (card == ACE))


@inlined
def _deal(shoe: Ints, dealing: Ints, dice: Ints, stacked: bool) -> int:
    left = dealing[_LEFT]
    if left == 0:  # the discards come back, and this round's cards stay out
        for index in range(len(shoe) // 2):
            shoe[index], shoe[-1 - index] = shoe[-1 - index], shoe[index]
        left, dealing[_RAN_OUT] = len(shoe) - dealing[_BEFORE], 1
    dice[0], pick = roll(dice[0], left)
    at, top = np.uint64(left - 1 if stacked else pick), np.uint64(left - 1)
    card: int = shoe[at]
    shoe[at], shoe[top] = shoe[top], card
    dealing[_LEFT] = left - 1
    dealing[_RUNNING] += _HI_LO[card]
    return card


@kernel
def play(  # noqa: C901 - the whole round is one loop, for speed
    plan: Plan, shoe: Ints, state: np.uint64, rounds: int, stacked: bool, tally: Ints, trace: Ints
) -> None:
    """Adds each round to `tally[true count + MOST_COUNT, result + WORST]`.

    The first rounds also go in `trace`, as true count and result. The shoe is dealt from its end,
    and is shuffled as it is dealt unless it is `stacked`.
    """
    first, after_split, hits, dealer_hits = plan[:4]
    size = len(shoe)
    dealing, dice = np.array([size, size, 0, 0]), np.array([state])
    totals, stakes = np.zeros(4, np.int64), np.zeros(4, np.int64)

    def deal() -> int:
        return _deal(shoe, dealing, dice, stacked)

    for number in range(rounds):
        if dealing[_LEFT] <= plan.cut or dealing[_RAN_OUT]:
            dealing[_LEFT], dealing[_RUNNING], dealing[_RAN_OUT] = size, 0, 0
        dealing[_BEFORE] = dealing[_LEFT]
        count = min(max(dealing[_RUNNING] * 52 // dealing[_LEFT], -MOST_COUNT), MOST_COUNT)
        one, up, two = deal(), deal(), deal()
        dealer = _with(0, up)
        if plan.hole_card:
            dealer = _with(dealer, deal())
        natural = _TOTAL[_with(_with(0, one), two)] == 21
        move = first[up, one, two]
        result = live = 0
        if plan.hole_card and _TOTAL[dealer] == 21:
            result = 0 if natural else -BET
        elif move == _SURRENDER:
            result = -BET // 2
        else:
            held = waiting = 1
            most = plan.split_aces if one == ACE else plan.split_hands
            splitting = move == _SPLIT
            while waiting:
                if splitting:
                    if two == one and held < most:
                        held, waiting, two = held + 1, waiting + 1, deal()
                        continue
                    move = after_split[up, one, two]
                hand = _with(_with(0, one), two)
                stake = 2 * BET if move == _DOUBLE else BET
                if move != _STAND:
                    hand = _with(hand, deal())
                    while move == _HIT and hits[up, hand]:
                        hand = _with(hand, deal())
                if _TOTAL[hand] > 21:
                    result -= stake
                else:
                    totals[live], stakes[live] = _TOTAL[hand], stake
                    live += 1
                waiting -= 1
                if waiting:
                    two = deal()
            if not plan.hole_card:
                dealer = _with(dealer, deal())
            beaten = _TOTAL[dealer] == 21  # by a blackjack
            if natural:
                result = 0 if beaten else plan.bonus
            elif live:
                while dealer_hits[dealer]:
                    dealer = _with(dealer, deal())
                theirs = 22 if beaten else _TOTAL[dealer] * (_TOTAL[dealer] <= 21)
                for index in range(live):
                    result += stakes[index] * np.sign(totals[index] - theirs)
        tally[count + MOST_COUNT, result + WORST] += 1
        if number < len(trace):
            trace[number, 0], trace[number, 1] = count, result
