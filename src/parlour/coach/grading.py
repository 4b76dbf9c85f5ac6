"""Marks decisions from the views that were saved with them. Each is marked once."""

import time
from collections.abc import Callable, Iterable
from math import inf
from typing import Any

from msgspec import DecodeError

from parlour.coach.advice import adviser
from parlour.core import codec
from parlour.core.actions import Action, Prompt
from parlour.games import find_game
from parlour.store.journal import Journal, Mark, Moment

PATIENCE = 2.0  # seconds that a person is kept waiting for old decisions to be graded
_BATCH = 200


def recall(journal: Journal, moment: Moment) -> tuple[Any, Prompt | None, Action | None]:
    """The view, and for a decision the prompt and the move."""
    coaching = find_game(moment.game).coaching
    assert coaching is not None
    view: Any = coaching.view
    try:
        return codec.decode(moment.seen, tuple[view, Prompt | None, Action | None])
    except DecodeError as error:
        raise journal.damage() from error


def grade(journal: Journal, moments: Iterable[Moment]) -> None:
    journal.mark([(moment, _mark(journal, moment)) for moment in moments])


def catch_up(
    journal: Journal, seconds: float = inf, advance: Callable[[int], None] = lambda done: None
) -> None:
    """Grades what is new, latest first, for about so long once the kernels are ready."""
    done, stop = 0, inf
    while time.monotonic() < stop and (moments := journal.ungraded(_BATCH)):
        grade(journal, moments)
        stop = min(stop, time.monotonic() + seconds)
        done += len(moments)
        advance(done)


def _mark(journal: Journal, moment: Moment) -> Mark:
    view, prompt, action = recall(journal, moment)
    if prompt is None or action is None:
        raise journal.damage()
    return adviser(find_game(moment.game)).mark(view, prompt, action)
