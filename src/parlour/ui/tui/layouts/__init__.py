"""One layout for each family of games. Each fills the space with the largest cards that fit."""

from collections.abc import Callable

from parlour.core.scene import Layout, Scene
from parlour.ui.tui.layouts import bingo, blackjack, duel, pairs, poker
from parlour.ui.tui.layouts.easel import Easel
from parlour.ui.tui.paint.block import Block

_LAYOUTS: dict[Layout, Callable[[Scene, Easel], Block]] = {
    "blackjack": blackjack.paint,
    "duel": duel.paint,
    "poker": poker.paint,
    "pairs": pairs.paint,
    "bingo": bingo.paint,
}


def paint_table(scene: Scene, easel: Easel) -> Block:
    """At least the easel's size, and larger only where nothing smaller can be read."""
    table = _LAYOUTS[scene.layout](scene, easel)
    return table.placed(easel.width, easel.height).filled(easel.look.inks.felt)
