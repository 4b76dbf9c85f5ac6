"""The options that every poker game has."""

from typing import Annotated

from parlour.core.errors import BadSetup
from parlour.core.money import DOLLAR, Cents, money
from parlour.core.rules import Amount, Amounts, Flag, Rules
from parlour.games.poker.structure import CHIP, Structure


class PokerRules(Rules, frozen=True):
    stack: Annotated[Cents, Amount("What each seat starts with", chip=CHIP)] = 500 * DOLLAR
    stacks: Annotated[
        tuple[Cents, ...],
        Amounts("A stack for each seat in place of that, people first", chip=CHIP),
    ] = ()
    tells: Annotated[bool, Flag("Players give tells")] = True

    def structure(self) -> Structure:
        raise NotImplementedError

    def starting_stacks(self, seats: int) -> tuple[Cents, ...]:
        stacks = self.stacks or (self.stack,) * seats
        if len(stacks) != seats:
            raise BadSetup(f"stacks needs one amount for each of {seats} seats, not {len(stacks)}.")
        return stacks

    def cpus(self, people: int, usual: int, seats: int) -> int:
        """How many CPUs sit down when nobody says: one for each spare stack, or the usual."""
        return max(0, min(len(self.stacks) - people if self.stacks else usual, seats - people))

    def __post_init__(self) -> None:
        least = self.structure().least_stack
        if sum(stack >= least for stack in self.stacks or [self.stack] * 2) < 2:
            key = "stacks" if self.stacks else "stack"
            raise BadSetup(f"{key} must give at least two seats the ante of {money(least)}.")
