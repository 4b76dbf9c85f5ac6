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
    """At least the easel's size, and larger only where nothing smaller can be read."""
    box = _remark(remark, easel)
    if scene is None:
        return box.placed(easel.width, easel.height).filled(easel.look.inks.felt)
    table = _table(scene, replace(easel, height=max(1, easel.height - box.height)))
    # Where it has to scroll, the coach comes first.
    return b.above([table, box] if table.height + box.height <= easel.height else [box, table], x=0)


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
