"""The log of the hand."""

from collections.abc import Sequence
from functools import lru_cache

from parlour.core.scene import Sentence
from parlour.ui.tui.paint import block as b
from parlour.ui.tui.paint.block import Block
from parlour.ui.tui.paint.look import Look
from parlour.ui.tui.paint.pieces import sentence_words


def paint_log(sentences: Sequence[Sentence], width: int, height: int, look: Look) -> Block:
    rows = [row for said in sentences for row in _entry(said, width, look).rows]
    ground = b.solid(width, max(0, height - len(rows)), look.inks.bar)
    return Block(rows + ground.rows, width)


@lru_cache(maxsize=1024)
def _entry(said: Sentence, width: int, look: Look) -> Block:
    inks = look.inks
    ink = {"heading": inks.strong, "result": inks.gold, "detail": inks.soft}.get(said.weight)
    inner = max(1, width - 3)
    words = sentence_words(said, ink or inks.text, look, inner)
    lines = [
        b.beside([b.space(2 if number else 1), b.beside(row, 1)])
        for number, row in enumerate(b.in_rows(words, inner))
    ]
    gap = [b.space()] * (said.weight == "heading")
    return b.above([*gap, *lines], x=0).placed(width, x=0).filled(inks.bar)
