"""One layout for each family of games. Each fills the space with the largest cards that fit."""

from collections.abc import Callable
from dataclasses import replace

from parlour.core.scene import Layout, Scene
from parlour.ui.tui.layouts import bingo, blackjack, duel, pairs, poker
from parlour.ui.tui.layouts.easel import Easel
from parlour.ui.tui.paint import block as b
from parlour.ui.tui.paint.block import Block

_LAYOUTS: dict[Layout, Callable[[Scene, Easel], Block]] = {
    "blackjack": blackjack.paint,
    "duel": duel.paint,
    "poker": poker.paint,
    "pairs": pairs.paint,
    "bingo": bingo.paint,
}


def paint_table(scene: Scene | None, easel: Easel, remark: str = "") -> Block:
    """At least the easel's size, and larger only where nothing smaller can be read.

    The coach's remark goes under the table if that still fits, and otherwise over its far side.
    """
    box, height = _remark(remark, easel), easel.height
    if scene is None:
        return box.placed(easel.width, height).filled(easel.look.inks.felt)
    table = _table(scene, replace(easel, height=max(1, height - box.height)))
    if not remark or table.height + box.height <= height:
        return b.above([table, box], x=0)
    table = _table(scene, easel)
    return box.placed(table.width, table.height, x=0, y=0).on(table.placed(height=box.height))


def _table(scene: Scene, easel: Easel) -> Block:
    table = _LAYOUTS[scene.layout](scene, easel)
    return table.placed(easel.width, easel.height).filled(easel.look.inks.felt)


def _remark(remark: str, easel: Easel) -> Block:
    inks = easel.look.inks
    if not remark:
        return b.space(0, 0)
    label = b.text(" Coach ", inks.key)
    width = max(1, min(easel.width - label.width - 2, 100))
    lines = b.above((b.paragraph(line, inks.text, width, 0) for line in remark.splitlines()), x=0)
    return b.beside([label, lines.placed(width, x=0)], 1).placed(easel.width).filled(inks.bar)
