"""Paces a game: deals, lets the CPUs think, hides cards between people, and asks."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from parlour.coach.advice import correction, hint
from parlour.coach.background import WARMING_UP, in_background
from parlour.core.actions import Action
from parlour.core.english import printable
from parlour.core.errors import BotFailed
from parlour.core.events import Event, RoundBegan
from parlour.core.players import Seat
from parlour.core.scene import Scene, Sentence
from parlour.host.host import Host
from parlour.store.errors import SaveError
from parlour.store.settings import Settings, Speed
from parlour.ui.tui.controls import Controls
from parlour.ui.tui.director import Director, Wait
from parlour.ui.tui.reveal import reveal

_PACE: dict[Speed, float] = {"slow": 1.8, "normal": 1, "fast": 0.45, "instant": 0}
_THINKING = 0.7
_CARD = 0.45
_DEALT_CARD = 0.14
_WHOLE_DEAL = 1.1
_REMINDERS = 3  # how many of the last events are news again when a game goes on
_LOG_LENGTH = 300
_SLOW_HINT = 0.25


class Dealer(Director):
    scene: Scene

    def __init__(
        self, host: Host, settings: Callable[[], Settings], changed: Callable[[], None]
    ) -> None:
        self._viewer = host.lone_viewer
        super().__init__(host.scene(self._viewer), host.people[0] if host.people else "", changed)
        self.host = host
        self._settings = settings
        self._events: deque[Event] = deque(maxlen=_LOG_LENGTH)
        self._latest: list[Event] = []
        self._unseen = 0  # how many of the events came since the last move
        self._skip = asyncio.Event()

    def log(self) -> list[Sentence]:
        return self._sentences(list(self._events))

    def news(self) -> Sequence[Sentence]:
        """What the player has not yet acted on: a result, or the latest moves."""
        fresh = self._sentences(list(self._events)[len(self._events) - self._unseen :])
        if self.waiting == Wait("over"):
            ending = [said for said in fresh[-1:] if said not in self.scene.result]
            return [*ending, *self.scene.result]
        return self.scene.result or [said for said in fresh if said.weight == "news"]

    def missed_ending(self) -> str:
        """How the game ended, if it has and that was not yet shown."""
        host = self.host
        if not host.finished or self.waiting == Wait("over"):
            return ""
        said = [*host.scene(None).result, *map(host.game.sentence, self._latest[-1:])]
        return " ".join(dict.fromkeys(map(str, said)))

    def skip_ahead(self) -> None:
        """No more pauses until the next question."""
        self._skip.set()

    def move(self, action: Action) -> None:
        assert isinstance(self.waiting, Controls)
        prompt = self.waiting.prompt
        view = self.host.view(prompt.seat)
        self._resume(self.host.answer(prompt, action))
        self.remark = ""
        if self._settings().coach and not self.host.shares_secrets:
            self._consult(
                partial(correction, self.host.game, view, prompt, action, len(self.host.people) > 1)
            )

    def hint(self) -> None:
        """Shows the coach's advice, or puts it away again."""
        asked, game = self.waiting, self.host.game
        if isinstance(asked, Controls) and self.remark != asked.hint:
            view = self.host.view(asked.prompt.seat)
            self._consult(lambda: hint(game, view, asked.prompt).text(), asked)
        else:
            self.remark = ""
            self._changed()

    def _consult(self, work: Callable[[], str], about: Controls | None = None) -> None:
        """A hint is dropped if its question has been answered meanwhile."""
        said = asyncio.wrap_future(in_background(work))

        def show(_: object = None) -> None:
            if about is None and not said.done():
                return
            if about in (None, self.waiting) and not self.host.closed:
                self.remark = said.result() if said.done() else WARMING_UP
                if about and said.done():
                    about.hint = self.remark
                self._changed()

        said.add_done_callback(show)
        slow = asyncio.get_running_loop().call_later(_SLOW_HINT, show)
        said.add_done_callback(lambda _: slow.cancel())

    async def run(self) -> None:
        host = self.host
        if host.resumed:
            self._record(host.round_so_far())
            self._unseen = min(self._unseen, _REMINDERS)
        await self._show(host.opening, first=True)
        just_asked = False
        while not host.finished:
            if turn := host.cpu_turn():
                # With no pauses, only a person's own move needs showing before the next question.
                if self._pace() or just_asked:
                    self.status = f"{turn.prompt.seat} is thinking…"
                    self._changed()
                try:
                    thought = asyncio.to_thread(turn.decide)
                    action, _ = await asyncio.gather(thought, self._pause(_THINKING))
                    events = host.play_turn(turn, action)
                except (BotFailed, SaveError) as error:
                    self.problem = printable(str(error))
                    events = await self._wait(Wait("retry"))
                self.status = ""
                await self._show(events)
            else:
                await self._ask()
            just_asked = turn is None
        await self._wait(Wait("over"))

    async def _ask(self) -> None:
        host, prompt = self.host, self.host.prompt()
        assert prompt is not None
        secret = host.shares_secrets and host.in_round
        if secret and self._viewer != prompt.seat:
            self.nearest = prompt.seat
            await self._wait(Wait("pass", prompt.seat))
            self._look_as(prompt.seat)
        events = await self._wait(Controls(prompt, host.question(prompt), host.game.words))
        self._unseen = 0
        await self._show(events)
        next_prompt = host.prompt()
        if secret and not (host.in_round and next_prompt and next_prompt.seat == prompt.seat):
            if any(event.only == prompt.seat for event in events):
                await self._wait(Wait("hide", prompt.seat))
            self._look_as(None)

    async def _show(self, events: list[Event], first: bool = False) -> None:
        self._latest = events
        scene = self.host.scene(self._viewer)
        fresh = any(isinstance(event, RoundBegan) for event in events) or (first and bool(events))
        steps = reveal(None if first else self.scene, scene, fresh) if self._pace() else []
        each = min(_DEALT_CARD if fresh else _CARD, _WHOLE_DEAL * (2 - fresh) / max(len(steps), 1))
        for step in steps:
            if self._pace():
                self.scene = step
                self._changed()
                await self._pause(each)
        self.scene = scene
        self._record(events)

    def _record(self, events: list[Event]) -> None:
        self._events += events
        self._unseen = min(self._unseen + len(events), len(self._events))

    def _look_as(self, seat: Seat | None) -> None:
        self._viewer = seat
        self.scene = self.host.scene(seat)

    def _sentences(self, events: list[Event]) -> list[Sentence]:
        sentence = self.host.game.sentence
        return [sentence(event) for event in events if event.only in (None, self._viewer)]

    def _pace(self) -> float:
        return 0 if self._skip.is_set() else _PACE[self._settings().speed]

    async def _pause(self, seconds: float) -> None:
        if pace := self._pace():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._skip.wait(), seconds * pace)

    async def _wait(self, waiting: Controls | Wait) -> list[Event]:
        self._skip.clear()
        return await super()._wait(waiting)
