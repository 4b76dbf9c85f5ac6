"""A bingo card and the lines that win on it."""

from collections.abc import Collection

from msgspec import Struct

from parlour.core.dice import Dice

SIDE = 5
BALLS = SIDE * SIDE


class BingoCard(Struct, frozen=True):
    rows: tuple[tuple[int, ...], ...]

    def lines(self) -> dict[str, tuple[int, ...]]:
        """The numbers of each row, column and diagonal, by name."""
        rows = self.rows
        return {
            **{f"row {n}": row for n, row in enumerate(rows, 1)},
            **{f"column {n}": column for n, column in enumerate(zip(*rows, strict=True), 1)},
            "the falling diagonal": tuple(row[n] for n, row in enumerate(rows)),
            "the rising diagonal": tuple(row[-1 - n] for n, row in enumerate(rows)),
        }

    def full_lines(self, calls: Collection[int]) -> dict[str, tuple[int, ...]]:
        return {name: line for name, line in self.lines().items() if all(n in calls for n in line)}

    def to_go(self, calls: Collection[int]) -> int:
        """The fewest further calls that could win."""
        return min(sum(n not in calls for n in line) for line in self.lines().values())


def distinct_cards(count: int, dice: Dice) -> list[BingoCard]:
    cards: dict[BingoCard, None] = {}
    numbers = list(range(1, BALLS + 1))
    while len(cards) < count:
        dice.shuffle(numbers)
        cards[BingoCard(tuple(tuple(numbers[n : n + SIDE]) for n in range(0, BALLS, SIDE)))] = None
    return list(cards)
