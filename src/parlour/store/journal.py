"""Each person's decisions and results, and the coach's marks."""

import sqlite3
import zlib
from collections.abc import Iterable, Mapping

from msgspec import Struct

from parlour.core.money import Cents
from parlour.core.players import Seat, name_key
from parlour.store.errors import DamagedFile
from parlour.store.history import round_events
from parlour.store.lessons import TO_LEARN, Lesson, Lessons, set_lesson
from parlour.store.records import Records, tally

_MOMENT = (
    "SELECT m.id, g.game, m.game, m.step, m.round, m.sitting, m.seat, m.seen"
    " FROM moments m JOIN games g ON g.id = m.game"
)


class NewMoment(Struct, frozen=True):
    seat: Seat
    seen: bytes
    result: tuple[Cents, Cents] | None = None  # the net and the stack; None for a decision
    tally: Mapping[str, int] = {}


class Moment(Struct, frozen=True):
    id: int
    game: str
    save: int
    step: int
    round: int
    sitting: int
    seat: Seat
    seen: bytes


class Mark(Struct, frozen=True):
    cost: float = 0  # in cents
    habit: str | None = None  # the kind of mistake, if it was one
    edge: float | None = None  # for a bet against the house
    lesson: Lesson | None = None  # the drill question that practises it


class Grades(Struct, frozen=True):
    rights: str  # a 1 or a 0 for each graded decision, oldest first
    habits: list[tuple[str, int, float]]  # each with its times and cost, dearest first
    ungraded: int
    # Of the finished rounds since the last ungraded decision:
    # the net, the house's edge if there is one, and the cost.
    split: tuple[Cents, float | None, float]


def note_moment(
    connection: sqlite3.Connection, game: str, place: tuple[int | None, ...], moment: NewMoment
) -> None:
    """Part of the transaction that saves the move. `place` is its save, step, round and sitting."""
    row = (*place, moment.seat, zlib.compress(moment.seen))
    number = connection.execute(
        "INSERT INTO moments VALUES (NULL, ?, ?, ?, ?, ?, ?)", row
    ).lastrowid
    key = (name_key(moment.seat), game, number)
    connection.execute("REPLACE INTO players VALUES (?, ?, ?)", key)
    if moment.result is None:
        connection.execute("INSERT INTO marks (person, game, moment) VALUES (?, ?, ?)", key)
    else:
        connection.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?)", (*key, *moment.result))
    tally(connection, moment.seat, game, moment.tally)


class Journal(Records):
    @property
    def lessons(self) -> Lessons:
        return Lessons(self.path.parent)

    def damage(self) -> DamagedFile:
        return DamagedFile(self.path)

    def players(self) -> list[Moment]:
        """The latest moment of each person at each game, latest first."""
        return self._moments("JOIN players p ON p.latest = m.id ORDER BY m.id DESC")

    def ungraded(self, most: int) -> list[Moment]:
        """Latest first."""
        latest = "SELECT moment FROM marks WHERE cost IS NULL ORDER BY moment DESC LIMIT ?"
        return self._moments(f"WHERE m.id IN ({latest}) ORDER BY m.id DESC", most)

    def backlog(self) -> int:
        return sum(
            count for (count,) in self._rows("SELECT count(*) FROM marks WHERE cost IS NULL")
        )

    def mark(self, marks: Iterable[tuple[Moment, Mark]]) -> None:
        with self._writing() as connection:
            for moment, mark in marks:
                person = name_key(moment.seat)
                connection.execute(
                    "UPDATE marks SET cost = ?, habit = ?, edge = ?"
                    " WHERE person = ? AND game = ? AND moment = ?",
                    (mark.cost, mark.habit, mark.edge, person, moment.game, moment.id),
                )
                if mark.lesson:
                    set_lesson(connection, moment.seat, mark.lesson, TO_LEARN)

    def last_sitting(self, person: Seat, game: str) -> list[tuple[int, float | None]]:
        """Each decision of the last sitting that had any: its moment, and its cost if graded."""
        who = (name_key(person), game)
        return self._rows(
            """WITH last AS (
                SELECT game, sitting FROM moments WHERE id =
                (SELECT max(moment) FROM marks WHERE person = ?1 AND game = ?2 AND edge IS NULL)
            )
            SELECT k.moment, k.cost FROM last
            JOIN moments m ON m.game = last.game AND m.step > last.sitting
            JOIN marks k ON k.person = ?1 AND k.game = ?2 AND k.moment = m.id
            WHERE k.edge IS NULL ORDER BY k.moment""",
            *who,
        )

    def moment(self, number: int) -> Moment:
        return self._moments("WHERE m.id = ?", number)[0]

    def round_up_to(self, moment: Moment) -> tuple[dict[int, bytes], list[Moment]]:
        """The events of each step of its round, and that seat's moments, as far as this one."""
        with self._reading() as connection:
            steps = round_events(connection, moment.save, moment.round, moment.step)
        where = "WHERE m.game = ? AND m.step BETWEEN ? AND ? AND m.seat = ? ORDER BY m.id"
        span = (min(steps, default=0), moment.step)
        return steps, self._moments(where, moment.save, *span, moment.seat)

    def results(self, person: Seat, game: str) -> list[tuple[int, Cents, Cents]]:
        """The moment, net and stack of each round, oldest first."""
        query = "SELECT moment, net, stack FROM results WHERE person = ? AND game = ?"
        return self._rows(f"{query} ORDER BY moment", name_key(person), game)

    def grades(self, person: Seat, game: str) -> Grades:
        who, mine = (name_key(person), game), "WHERE person = ? AND game = ?"
        ((ungraded, since),) = self._rows(
            f"SELECT count(*), max(moment) FROM marks INDEXED BY ungraded {mine} AND cost IS NULL",
            *who,
        )
        ((rights,),) = self._rows(
            "SELECT group_concat(habit IS NULL, '') FROM"
            f" (SELECT habit FROM marks {mine} AND cost >= 0 AND edge IS NULL ORDER BY moment)",
            *who,
        )
        habits = self._rows(
            f"SELECT habit, count(*), sum(cost) FROM marks {mine} AND habit IS NOT NULL"
            " GROUP BY habit ORDER BY 3 DESC",
            *who,
        )
        ((last,),) = self._rows(f"SELECT max(moment) FROM results {mine}", *who)
        graded = (f"{mine} AND moment > ? AND moment <= ?", *who, since or 0, last or 0)
        ((net,),) = self._rows(f"SELECT sum(net) FROM results {graded[0]}", *graded[1:])
        ((edge, cost),) = self._rows(
            f"SELECT sum(edge), total(cost) FROM marks {graded[0]}", *graded[1:]
        )
        return Grades(rights or "", habits, ungraded, (net or 0, edge, cost))

    def _moments(self, clause: str, *values: object) -> list[Moment]:
        try:
            return [
                Moment(*row[:-1], zlib.decompress(row[-1]))  # type: ignore[call-arg]
                for row in self._rows(f"{_MOMENT} {clause}", *values)
            ]
        except (zlib.error, TypeError) as error:
            raise self.damage() from error
