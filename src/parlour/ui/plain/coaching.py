"""The coach in line mode, where nothing can be said while a line is being typed."""

import sys
from concurrent.futures import Future, wait
from functools import partial
from typing import Any

from parlour.coach.advice import correction, hint
from parlour.coach.background import WARMING_UP, in_background
from parlour.core.actions import Action, Prompt
from parlour.host.host import Host
from parlour.ui.plain.speaker import Speaker
from parlour.ui.terminal import at_terminal

_PATIENCE = 2.5  # seconds: enough to load kernels, but not to compile them


class Coach:
    def __init__(self, host: Host, speaker: Speaker, speaks_up: bool) -> None:
        self.speaks_up = speaks_up
        self._host, self._speaker = host, speaker
        self._remarks: list[Future[str]] = []

    def hint(self, prompt: Prompt) -> None:
        advice = in_background(partial(hint, self._host.game, self._host.view(prompt.seat), prompt))
        if self._ready(advice):
            self._speaker.advise(advice.result())
        else:
            self._speaker.note(WARMING_UP)

    def watch(self, view: Any, prompt: Prompt, action: Action) -> None:
        """A remark that is not ready waits for a later move."""
        if not self.speaks_up or self._host.shares_secrets:
            return
        remark = in_background(
            partial(correction, self._host.game, view, prompt, action, len(self._host.people) > 1)
        )
        self._remarks.append(remark)
        if len(self._remarks) == 1 and not self._ready(remark):
            self._speaker.note(WARMING_UP)
        elif self._remarks[0].done():
            self._ready(remark)
        while self._remarks and self._remarks[0].done():
            if said := self._remarks.pop(0).result():
                self._speaker.note(f"Coach: {said}")

    def _ready(self, work: Future[Any]) -> bool:
        """A script waits however long it takes, so that its output is always the same."""
        if not wait([work], _PATIENCE).done and not (at_terminal() and self._speaker.for_people):
            print("The coach is warming up.", file=sys.stderr, flush=True)
            wait([work])
        return work.done()
