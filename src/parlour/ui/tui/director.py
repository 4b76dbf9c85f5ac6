"""What a screen with a felt shows, and what it is waiting for."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from parlour.core.actions import Action
from parlour.core.events import Event
from parlour.core.players import Seat
from parlour.core.scene import Scene, Sentence
from parlour.ui.tui.controls import Controls


@dataclass(frozen=True)
class Wait:
    """A stop for one key that is not a move in the game."""

    why: Literal["hide", "pass", "retry", "over", "next", "done"]
    seat: Seat = ""


class Director(ABC):
    """`changed` is called whenever there is something new to draw."""

    def __init__(self, scene: Scene | None, nearest: Seat, changed: Callable[[], None]) -> None:
        self.scene = scene
        self.nearest = nearest
        self.waiting: Controls | Wait | None = None
        self.status = ""  # what is going on while nothing is asked
        self.problem = ""
        self.remark = ""  # the coach's
        self._changed = changed
        self._answer: asyncio.Future[list[Event]] | None = None

    @abstractmethod
    async def run(self) -> None: ...

    @abstractmethod
    def move(self, action: Action) -> None:
        """Raises `IllegalAction` or `SaveError`, and the question then stands."""

    @abstractmethod
    def log(self) -> Sequence[Sentence]: ...

    @abstractmethod
    def news(self) -> Sequence[Sentence]: ...

    def go_on(self) -> None:
        self._resume([])

    async def _wait(self, waiting: Controls | Wait) -> list[Event]:
        self.waiting = waiting
        self._answer = asyncio.get_running_loop().create_future()
        self._changed()
        return await self._answer

    def _resume(self, events: list[Event]) -> None:
        assert self._answer is not None
        self.waiting, self.problem = None, ""
        self._answer.set_result(events)
