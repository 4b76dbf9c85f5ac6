"""Review, drills and past hands, on the same felt as the games."""

import asyncio
from collections.abc import Callable, Sequence

from parlour.coach.background import in_background
from parlour.coach.quiz import Puzzle, Quiz
from parlour.core.actions import Action
from parlour.core.english import printable
from parlour.core.errors import ParlourError
from parlour.core.scene import Sentence
from parlour.ui.tui.controls import Controls
from parlour.ui.tui.director import Director, Wait
from parlour.ui.tui.felt import FeltScreen

_SLOW = 0.25


class Tutor(Director):
    def __init__(self, quiz: Quiz, changed: Callable[[], None]) -> None:
        super().__init__(None, "", changed)
        self.quiz = quiz
        self.puzzle: Puzzle | None = None

    def log(self) -> Sequence[Sentence]:
        return self.puzzle.story if self.puzzle else ()

    def news(self) -> Sequence[Sentence]:
        result = self.scene.result if self.scene else ()
        return result or [said for said in self.log() if said.weight == "news"]

    def move(self, action: Action) -> None:
        ask = self.puzzle.ask if self.puzzle else None
        assert ask is not None
        self.remark = ask.answer(action).text
        self._resume([])

    async def run(self) -> None:
        self.remark = opening = self.quiz.opening
        try:
            while puzzle := await self._next():
                self.puzzle, self.scene, self.nearest = puzzle, puzzle.scene, puzzle.seat
                self.remark, opening = puzzle.remark or opening, ""
                if ask := puzzle.ask:
                    await self._wait(Controls(ask.prompt, ask.question, ask.words))
                await self._wait(Wait("next"))
        except ParlourError as error:
            self.problem = printable(str(error))
        self.puzzle, self.scene = None, None
        self.remark = self.quiz.closing() or "That was the end of the hand."
        await self._wait(Wait("done"))

    async def _next(self) -> Puzzle | None:
        coming = asyncio.wrap_future(in_background(lambda: next(self.quiz.puzzles, None)))
        if not (await asyncio.wait([coming], timeout=_SLOW))[0]:
            self.status = "The coach is warming up…"
            self._changed()
        return await coming


class QuizScreen(FeltScreen[Tutor]):
    def __init__(self, quiz: Quiz) -> None:
        super().__init__(Tutor(quiz, self._changed))

    def heading(self) -> str:
        puzzle = self.director.puzzle
        return puzzle.heading if puzzle else self.director.quiz.title
