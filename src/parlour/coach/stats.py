"""How each person is doing at each game."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct, structs

from parlour.coach.review import players
from parlour.core.game import Game
from parlour.core.money import Cents
from parlour.core.players import Seat, name_key
from parlour.games import find_game
from parlour.games.poker.record import tendencies
from parlour.store.journal import Journal

_POINTS = 240
_STRETCHES = 5
_LEAST_STRETCH = 10
_HABITS = 5


class Habit(Struct, frozen=True):
    habit: str
    times: int
    cost: Cents


class Tendency(Struct, frozen=True):
    value: float | None
    people: tuple[float, float] | None  # the range that people play in, where it is known


class Split(Struct, frozen=True):
    """They add up to the result."""

    house_edge: Cents
    mistakes: Cents
    luck: Cents


class Stats(Struct, frozen=True):
    name: Seat
    game: str
    hands: int
    net: Cents
    bankroll: list[Cents]  # evenly through the hands, from before the first to after the last
    decisions: int  # that have been graded
    ungraded: int
    right: float | None
    trend: list[float]  # the share right in equal stretches, oldest first
    mistakes: int
    mistakes_cost: Cents
    habits: list[Habit]  # the dearest
    tendencies: dict[str, Tendency]
    split: Split | None


class Progress(Struct, frozen=True):
    name: Seat
    topic: str
    asked: int
    right: int
    to_learn: int


class Report(Struct, frozen=True):
    games: list[Stats]
    drills: list[Progress]


def report(journal: Journal, name: Seat | None = None, game: Game | None = None) -> Report:
    played = players(journal, name, game)
    people = {name_key(moment.seat): moment.seat for moment in reversed(played)}
    students = [] if game else journal.lessons.students()
    return Report(
        [_stats(journal, moment.seat, moment.game) for moment in played],
        [
            Progress(people.get(student, name or student.title()), topic, *counts)
            for student in students
            if name is None or name_key(name) == student
            for topic, counts in journal.lessons.progress(student).items()
        ],
    )


def _stats(journal: Journal, person: Seat, game: str) -> Stats:
    results, grades = journal.results(person, game), journal.grades(person, game)
    stacks = [stack - net for _, net, stack in results[:1]] + [stack for _, _, stack in results]
    points = min(len(stacks), _POINTS)
    rights, (net, edge, cost) = grades.rights, grades.split
    parts = min(_STRETCHES, len(rights) // _LEAST_STRETCH)
    stretches = [
        rights[len(rights) * n // parts : len(rights) * (n + 1) // parts] for n in range(parts)
    ]
    return Stats(
        person,
        game,
        len(results),
        sum(net for _, net, _ in results),
        [stacks[(len(stacks) - 1) * n // (points - 1)] for n in range(points)],
        len(rights),
        grades.ungraded,
        _share(rights) if rights else None,
        list(map(_share, stretches)) if parts > 1 else [],
        rights.count("0"),
        round(sum(cost for _, _, cost in grades.habits)),
        [Habit(habit, times, round(cost)) for habit, times, cost in grades.habits[:_HABITS]],
        _tendencies(journal.tallies(person, game), game),
        None
        if edge is None
        else Split(-round(edge), -round(cost), net + round(edge) + round(cost)),
    )


def _share(rights: str) -> float:
    return rights.count("1") / len(rights)


def _tendencies(counts: Mapping[str, int], game: str) -> dict[str, Tendency]:
    coaching = find_game(game).coaching
    if not counts or coaching is None:
        return {}
    found = structs.asdict(tendencies(Counter(counts)))
    return {key: Tendency(value, coaching.human_ranges.get(key)) for key, value in found.items()}
