from collections import Counter
from itertools import combinations
from statistics import mean, stdev

import pytest
from msgspec.structs import replace

from parlour.bots.cast import Cast
from parlour.bots.draws import outcomes
from parlour.bots.grades import GRADES, grade_hand
from parlour.bots.starts import starts
from parlour.bots.temper import temper
from parlour.core.cards import PACK, parse_cards
from parlour.core.dice import Dice, make_seed
from parlour.core.players import Traits
from parlour.games.poker.ranking import Category
from support import Sitting, arena


def heads_up(hand, answers=""):
    """Ann holds the hand, and leads."""
    mine = parse_cards(hand)
    others = [card for card in PACK[8:] if card not in mine][::7]
    deck = " ".join(f"{a.text} {b.text}" for a, b in zip(mine, others, strict=False))
    sitting = Sitting("draw", 2, deck, bots=[], tells=False)
    return sitting.say(answers) if answers else sitting


def usual_move(sitting):
    view, bot = sitting.table.view("Ann"), Cast(temper(Traits()))
    moves = Counter(
        replace(bot.act(view, sitting.prompt, Dice(make_seed(n))), why="") for n in range(20)
    )
    return moves.most_common(1)[0][0]


@pytest.mark.parametrize(
    ("hand", "thrown"),
    [
        ("Kh 9h 6h 2h 4c", "4c"),
        ("9c 8d 7h 6s 2c", "2c"),
        ("Qc Qd 9h 6s 2c", "9h 6s 2c"),
        ("Qc Qd 9h 9s 2c", "2c"),
        ("7c 7d 7h 9s 2c", "9s 2c"),
        ("9c 8d 7h 6s 5c", ""),
    ],
)
def test_a_cpu_keeps_what_is_worth_keeping(hand, thrown):
    assert usual_move(heads_up(hand)).cards == parse_cards(thrown)


@pytest.mark.parametrize(
    ("hand", "bet", "verb"),
    [
        ("Tc Td 9h 6s 2c", 10, "call"),
        ("Tc Td 9h 6s 2c", 400, "fold"),
        ("9c 7d 5h 3s 2c", 20, "fold"),
        ("Tc Td Th 6s 6c", 400, "raise"),
    ],
)
def test_a_cpu_weighs_its_hand_against_the_price(hand, bet, verb):
    assert usual_move(heads_up(hand, f"keep; discard 3 4 5; check; bet {bet}")).verb == verb


@pytest.mark.parametrize("keep", ["Qc Qd", "9h 8h 7h", "Kh 9h 6h 2h", "As Ks", "7c 7d 7h"])
def test_the_odds_of_a_draw_are_exact(keep):
    keep = parse_cards(keep)
    unseen = [card for card in PACK[3:] if card not in keep]
    counts = Counter(grade_hand(keep + draw) for draw in combinations(unseen, 5 - len(keep)))
    wanted = [counts[grade] / counts.total() for grade in range(len(GRADES))]
    assert outcomes(keep, unseen) == pytest.approx(wanted)


def test_the_table_of_starts_covers_every_deal():
    pairs = [start for start in starts() if GRADES[start.grade].category is Category.PAIR]
    assert sum(start.share for start in starts()) == pytest.approx(1, abs=1e-6)
    assert sum(start.share for start in pairs) == pytest.approx(1_098_240 / 2_598_960, abs=1e-6)


@pytest.mark.parametrize("rules", ["home", "club"])
@pytest.mark.parametrize("yardstick", ["random", "caller", "shover"])
def test_an_average_cpu_beats_the_yardsticks(yardstick, rules):
    won = arena(["cast:5/5/5", *[yardstick] * 3], 700, rules=rules)[0]
    assert mean(won) > 2 * stdev(won) / len(won) ** 0.5


def test_a_cpu_bets_round_amounts():
    bets = []

    def watch(view, action):
        if action.verb == "bet" and action.amount < view.me.stack:
            bets.append(action.amount)

    arena(["cast"] * 4, 60, watch=watch)
    assert len(bets) > 20
    assert all(bet % 500 == 0 for bet in bets)
