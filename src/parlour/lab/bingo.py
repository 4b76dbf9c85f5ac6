"""How long a game of bingo takes."""

from functools import partial

import numpy as np
from msgspec import Struct

from parlour.core.dice import Dice
from parlour.games.bingo.card import BALLS, SIDE, BingoCard
from parlour.lab.runner import Run, simulate
from parlour.lab.statistics import moments
from parlour.odds.bingo import Pattern, make_pattern, play
from parlour.odds.kernel import Ints

_CARDS_A_CHUNK = 200_000


class BingoReport(Struct, frozen=True):
    rounds: int
    seconds: float
    mean_calls: float
    stderr: float
    sd: float
    by_call: list[float]  # the share of games won within 1, 2, 3... calls


def first_line() -> Pattern:
    """The `25` game: a card numbered in order has its squares' own numbers."""
    squares = BingoCard(tuple(tuple(range(n, n + SIDE)) for n in range(0, BALLS, SIDE)))
    return make_pattern([(BALLS, BALLS)], squares.lines().values())


def simulate_bingo(pattern: Pattern, players: int, run: Run) -> BingoReport:
    outcome = simulate(partial(_tally, pattern, players), max(1, _CARDS_A_CHUNK // players), run)
    ended = outcome.tally
    calls = moments(np.arange(len(ended), dtype=np.float64), ended)
    by_call = (np.cumsum(ended)[1:] / outcome.rounds).tolist()
    return BingoReport(outcome.rounds, outcome.seconds, calls.mean, calls.stderr, calls.sd, by_call)


def _tally(pattern: Pattern, players: int, dice: Dice, games: int) -> Ints:
    return play(pattern, players, np.uint64(dice.below(2**64)), games)
