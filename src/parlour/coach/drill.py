"""A drill: fresh questions, with the ones that were missed coming back until they are learnt."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Protocol, cast

from parlour.coach.grading import PATIENCE, catch_up, recall
from parlour.coach.quiz import Ask, Puzzle, Quiz, Verdict
from parlour.coach.review import players
from parlour.core.actions import Action
from parlour.core.dice import Dice, make_seed
from parlour.core.english import counted, did_you_mean, listed, quoted
from parlour.core.errors import BadSetup
from parlour.core.players import Seat
from parlour.core.rules import Rules
from parlour.games import find_game
from parlour.store.journal import Journal
from parlour.store.lessons import TO_LEARN, Lesson

QUESTIONS = 20
# How many others come between a question and its return, by the right answers still owed.
_GAPS = {3: 2, 2: 5, 1: 9}


@dataclass(frozen=True)
class Course:
    about: str
    setter: str  # a module of `parlour.coach.setters`
    topics: tuple[str, ...]

    @property
    def by_the_rules(self) -> bool:
        return self.setter == "strategy"


COURSES = {
    "all": Course("Basic strategy, every kind of hand", "strategy", ("hard", "soft", "pair")),
    "hard": Course("Basic strategy: hard totals", "strategy", ("hard",)),
    "soft": Course("Basic strategy: soft totals", "strategy", ("soft",)),
    "pairs": Course("Basic strategy: pairs", "strategy", ("pair",)),
    "count": Course("The Hi-Lo running count", "counting", ("count",)),
    "true-count": Course("The true count", "counting", ("true-count",)),
    "discards": Course("What to throw at five-card draw", "poker", ("discards",)),
    "pot-odds": Course("Whether a call is worth its price", "poker", ("pot-odds",)),
}


@dataclass(frozen=True)
class Student:
    name: Seat
    rules: Rules  # of blackjack
    dice: Dice


class Setter(Protocol):
    def fresh(self, topic: str, student: Student) -> str:
        """A new question, as the text that it is saved under."""

    def puzzle(self, topic: str, question: str, student: Student) -> Puzzle | None:
        """None if the question cannot come up under the student's rules."""


def find_course(name: str) -> Course:
    key = "-".join(name.lower().replace("_", " ").split())
    if key not in COURSES:
        raise BadSetup(
            f"There is no drill {quoted(name)}.{did_you_mean(key, COURSES)}"
            f" The drills are {listed(COURSES)}."
        )
    return COURSES[key]


def drill(
    journal: Journal,
    course: Course,
    name: Seat | None = None,
    rules: tuple[str, Rules] | None = None,
    count: int = QUESTIONS,
    seed: int | None = None,
) -> Quiz:
    """Unless they are given, the student is who played last, and the rules are their last ones."""
    history, blackjack = players(journal, name), find_game("blackjack")
    person = history[0].seat if history else name or "Player"
    if rules is None:
        rules = blackjack.usual_rule_set, blackjack.rule_set(blackjack.usual_rule_set)
        for moment in players(journal, person, blackjack):
            last = recall(journal, moment)[0].rules
            named = (key for key, each in blackjack.rule_sets.items() if each.rules == last)
            rules = next(named, blackjack.usual_rule_set), last
    under = f" {blackjack.titled(*rules)}." * course.by_the_rules
    opening = f"{course.about}, for {person}.{under}"
    if not history:
        opening += (
            " There is no history yet. Mistakes from real play come up here too, so try:"
            " parlour play blackjack"
        )
    sitting = _Drill(journal, course, Student(person, rules[1], Dice(make_seed(seed))))
    return Quiz("Drill", sitting.puzzles(count), opening, sitting.closing)


class _Drill:
    def __init__(self, journal: Journal, course: Course, student: Student) -> None:
        self._journal, self._course, self._student = journal, course, student
        self._owed: dict[Lesson, int] = {}
        self._due: dict[Lesson, int] = {}  # the turn from which each may come back
        self._answers: list[bool] = []

    def puzzles(self, count: int) -> Iterator[Puzzle]:
        catch_up(self._journal, PATIENCE)  # misses from real play join the drill
        setter = cast(Setter, import_module(f"parlour.coach.setters.{self._course.setter}"))
        student, topics = self._student, self._course.topics
        lessons = self._journal.lessons.owed(student.name)
        self._owed = {lesson: owed for lesson, owed in lessons.items() if lesson[0] in topics}
        self._due = {lesson: 2 * place for place, lesson in enumerate(self._owed)}
        for turn in range(count):
            puzzle = None
            while puzzle is None:
                due = [lesson for lesson, when in self._due.items() if when <= turn]
                topic = student.dice.choice(topics)
                lesson = due[-1] if due else (topic, setter.fresh(topic, student))
                self._due.pop(lesson, None)
                puzzle = setter.puzzle(*lesson, student)
            assert puzzle.ask is not None
            heading = f"Question {turn + 1} of {count}{', missed before' * (lesson in self._owed)}"
            yield replace(puzzle, heading=heading, ask=self._kept(puzzle.ask, lesson, turn))

    def closing(self) -> str:
        left = len(self._owed)
        to_learn = f" {counted(left, 'question')} will come back until learnt." * bool(left)
        return f"{sum(self._answers)} right out of {len(self._answers)}.{to_learn}"

    def _kept(self, ask: Ask, lesson: Lesson, turn: int) -> Ask:
        def judge(action: Action) -> Verdict:
            found = ask.judge(action)
            owed = max(0, self._owed.get(lesson, 0) - 1) if found.right else TO_LEARN
            self._journal.lessons.answered(self._student.name, lesson, found.right, owed)
            self._answers.append(found.right)
            self._owed.pop(lesson, None)
            if owed:
                self._owed[lesson], self._due[lesson] = owed, turn + 1 + _GAPS[owed]
            return found

        return replace(ask, judge=judge)
