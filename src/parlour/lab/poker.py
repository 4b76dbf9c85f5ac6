"""Poker between bots. Each deal is played once from every seat, which cancels much of the luck."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour.core.dice import Dice, make_seed
from parlour.core.events import Event
from parlour.core.table import Setup
from parlour.games.poker.record import Counts, Tendencies, count_hand, tendencies
from parlour.games.poker.table import PokerTable
from parlour.host.cpu import Cpu
from parlour.lab.runner import Run, simulate
from parlour.phh.writer import write_hand

_HANDS_A_CHUNK = 250  # the bots' memories start afresh with each


class SeatReport(Struct, frozen=True):
    bot: str
    per_100: float
    stderr: float
    habits: Tendencies


class PokerReport(Struct, frozen=True):
    rounds: int
    seconds: float
    unit: str
    seats: list[SeatReport]


@dataclass(frozen=True)
class Tally:
    seats: list[Counts]  # also `won` and `won squared`, summed over deals
    deals: int = 0
    hands: list[str] = field(default_factory=list)  # as PHH; not carried into a sum

    def __add__(self, other: "Tally") -> "Tally":
        seats = [Counter(counts) for counts in self.seats]
        for counts, more in zip(seats, other.seats, strict=True):
            counts.update(more)
        return Tally(seats, self.deals + other.deals)


def simulate_poker(
    table: type[PokerTable],
    setup: Setup[Any],
    run: Run,
    record: Callable[[str], None] | None = None,
) -> tuple[PokerReport, Tally]:
    """`record` is given each hand as PHH. The tally lets several runs' habits be pooled."""

    def keep(tally: Tally) -> None:
        if record:
            for hand in tally.hands:
                record(hand)

    seats = len(setup.players)
    work = partial(_play, table, setup, record is not None)
    outcome = simulate(work, _HANDS_A_CHUNK // seats * seats, run, keep, in_processes=True)
    structure, tally = setup.rules.structure(), outcome.tally
    name, unit = "ante", structure.ante or structure.bring_in
    if structure.blinds:
        name, unit = "big blind", structure.blinds[-1]
    scale, reports = 100 / unit / outcome.rounds, []
    for player, counts in zip(setup.players, tally.seats, strict=True):
        # The error is over whole deals, since the hands of one deal are not independent.
        spread = counts["won squared"] - counts["won"] ** 2 / tally.deals
        error = (max(spread, 0) * tally.deals / max(tally.deals - 1, 1)) ** 0.5
        reports.append(
            SeatReport(player.bot or "", counts["won"] * scale, error * scale, tendencies(counts))
        )
    return PokerReport(outcome.rounds, outcome.seconds, name, reports), tally


def _play(kind: type[PokerTable], setup: Setup[Any], record: bool, dice: Dice, hands: int) -> Tally:
    players, seats = setup.players, len(setup.players)
    cpus = {player.name: Cpu(player) for player in players}
    totals: list[Counts] = [Counter() for _ in players]
    habits, written = None, []
    for first in range(0, hands, seats):
        seed, won = make_seed(dice.below(2**128)), Counter[str]()
        for turn in range(min(seats, hands - first)):
            events: list[Event] = []
            table = kind.open(
                replace(setup, players=players[turn:] + players[:turn], seed=seed), events
            )
            table.habits = habits = habits or table.habits
            while table.round.phase != "over":
                (prompt,) = table.prompts().values()
                cpu, own = cpus[prompt.seat], Dice(seed, "bot", turn, prompt.seat, prompt.id)
                action = cpu.decide(table.view(prompt.seat), prompt, own)
                with cpu.answering(prompt, action):
                    events += table.apply(prompt.seat, action)
            won.update({seat: now - table.bankrolls[seat] for seat, now in table.stacks().items()})
            for player, counts in zip(players, totals, strict=True):
                counts.update(count_hand(table.view(player.name)))
            if record:
                written.append(write_hand(events))
        for player, counts in zip(players, totals, strict=True):
            counts.update({"won": won[player.name], "won squared": won[player.name] ** 2})
    return Tally(totals, -(-hands // seats), written)
