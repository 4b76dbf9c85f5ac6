"""The coach's corner of the lobby: drills, review and statistics."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.widgets import Static

from parlour.coach import review
from parlour.coach.background import in_background
from parlour.coach.drill import COURSES, Course, drill
from parlour.coach.grading import PATIENCE, catch_up
from parlour.coach.stats import report
from parlour.core.english import printable
from parlour.core.errors import ParlourError
from parlour.games import find_game
from parlour.store.journal import Journal, Moment
from parlour.ui.reports.stats import stats_page
from parlour.ui.tui.dialogs import Choice, Dialog, Menu, close_button

if TYPE_CHECKING:
    from parlour.ui.tui.app import Parlour

_LISTED_HANDS = 200
_NO_HISTORY = "There is no history yet. Play a few hands of blackjack or poker first."


def choose_drill(app: "Parlour") -> None:
    def start(course: Course) -> None:
        app.study(drill(app.room.journal(), course))

    app.push_screen(Menu("Drill", {c.about: partial(start, c) for c in COURSES.values()}))


def choose_review(app: "Parlour") -> None:
    journal = app.room.journal()

    def hands(latest: Moment) -> None:
        whose = (journal, latest.seat, find_game(latest.game))
        choices: dict[str, Callable[[], object]] = {
            "Costliest decisions of the last sitting": lambda: app.study(review.review(*whose))
        }
        for number, line in reversed(review.recent_hands(*whose, _LISTED_HANDS).items()):
            choices[line] = partial(lambda n: app.study(review.past_hand(*whose, n)), number)
        app.push_screen(Menu(f"Review: {whose[2].title}", choices))

    played = review.players(journal)
    if len(played) == 1:
        hands(played[0])
    elif played:
        choices = {f"{m.seat}: {find_game(m.game).title}": partial(hands, m) for m in played}
        app.push_screen(Menu("Review", choices))
    else:
        app.push_screen(Choice(_NO_HISTORY, {}))


class StatsDialog(Dialog):
    """Opens on what is graded, and fills in the rest when the coach has caught up."""

    BINDINGS = [Binding("s,q", "dismiss")]

    def __init__(self, journal: Journal, letters: bool) -> None:
        super().__init__()
        self._journal, self._letters = journal, letters
        self._page = Static(self._parts(), markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog", id="help"):
            yield VerticalScroll(self._page)
            yield HorizontalGroup(close_button(), classes="buttons")

    def on_mount(self) -> None:
        self.run_worker(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            while self._journal.backlog():
                await asyncio.wrap_future(in_background(lambda: catch_up(self._journal, PATIENCE)))
                self._page.update(self._parts())
        except ParlourError as error:
            self._page.update(printable(str(error)))

    def _parts(self) -> Group:
        parts = stats_page(report(self._journal), self._letters)
        return Group(
            *(Text(part) if isinstance(part, str) else part for part in parts or [_NO_HISTORY])
        )
