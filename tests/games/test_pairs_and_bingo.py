from parlour.core.dice import Dice, make_seed
from parlour.games.bingo.card import BingoCard, distinct_cards
from support import Sitting

IN_ORDER = BingoCard(tuple(tuple(range(n, n + 5)) for n in range(1, 26, 5)))


def test_four_of_a_kind_is_two_pairs_and_aces_are_low():
    deck = "Ac Ad Ah As 2c  3c 3d 2d 2h 9c  Kc Kd Kh 4c 5c  6c 7c 8c Tc Jc  6d 7d 8d Td Jd"
    table = Sitting("pairs", 0, deck).table
    assert [len(hand.pairs) for hand in table.hands] == [2, 2, 1, 0, 0]
    assert table.winners == ("Hand 2",)


def test_rows_columns_and_diagonals_win():
    assert len(IN_ORDER.lines()) == 12
    assert list(IN_ORDER.full_lines({6, 7, 8, 9, 10})) == ["row 2"]
    assert list(IN_ORDER.full_lines({5, 10, 15, 20, 25})) == ["column 5"]
    assert list(IN_ORDER.full_lines({5, 9, 13, 17, 21})) == ["the rising diagonal"]


def test_marks_that_wrap_round_are_no_line():
    assert not IN_ORDER.full_lines({4, 5, 6, 7, 8})
    assert not IN_ORDER.full_lines({2, 8, 14, 20, 21})


def test_no_two_cards_are_the_same():
    assert len(set(distinct_cards(100, Dice(make_seed(1))))) == 100


def test_everyone_with_a_line_on_the_call_wins():
    sitting = Sitting("bingo", 3)
    sitting.table.cards |= {"Ann": IN_ORDER, "Cy": BingoCard(IN_ORDER.rows[::-1])}
    assert sitting.say("1; 2; 3; 4; 5").table.winners == ("Ann", "Cy")
