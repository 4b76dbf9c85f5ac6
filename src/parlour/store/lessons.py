"""Drill questions that are not learnt yet, and how each topic is going."""

import sqlite3
from collections import Counter

from parlour.core.players import Seat, name_key
from parlour.store.records import Records, tally

Lesson = tuple[str, str]  # a topic, and a question
# A missed question is learnt once it has been answered right so many times running.
TO_LEARN = 3
_ASKED, _RIGHT = "drill asked", "drill right"  # in place of a game, among the tallies


def set_lesson(connection: sqlite3.Connection, person: Seat, lesson: Lesson, owed: int) -> None:
    key = name_key(person)
    connection.execute("REPLACE INTO lessons VALUES (?, ?, ?, ?)", (key, *lesson, owed))
    connection.execute("DELETE FROM lessons WHERE person = ? AND NOT owed", (key,))


class Lessons(Records):
    def students(self) -> list[str]:
        """The folded name of everyone who has drilled, or has something to drill."""
        query = "SELECT person FROM tallies WHERE game = ? UNION SELECT person FROM lessons"
        return [person for (person,) in self._rows(query, _ASKED)]

    def owed(self, person: Seat) -> dict[Lesson, int]:
        """The right answers still needed, longest waiting first."""
        query = "SELECT topic, question, owed FROM lessons WHERE person = ? ORDER BY rowid"
        return {(topic, key): owed for topic, key, owed in self._rows(query, name_key(person))}

    def progress(self, person: Seat) -> dict[str, tuple[int, int, int]]:
        """By topic: questions asked, answered right, and still to learn."""
        asked, right = (Counter(self.tallies(person, kind)) for kind in (_ASKED, _RIGHT))
        owed = Counter(topic for topic, _ in self.owed(person))
        return {topic: (asked[topic], right[topic], owed[topic]) for topic in sorted(asked | owed)}

    def answered(self, person: Seat, lesson: Lesson, right: bool, owed: int) -> None:
        with self._writing() as connection:
            set_lesson(connection, person, lesson, owed)
            tally(connection, person, _ASKED, {lesson[0]: 1})
            tally(connection, person, _RIGHT, {lesson[0]: right})
