"""The last call and the caller's board, above everyone's cards."""

from parlour.core.scene import Grid, Scene, Square
from parlour.ui.tui.layouts.easel import Easel
from parlour.ui.tui.paint import block as b
from parlour.ui.tui.paint.block import Block, Ink
from parlour.ui.tui.paint.cards import Size
from parlour.ui.tui.paint.look import Look

_SQUARES = (Size(6, 3), Size(5, 2), Size(4, 1), Size(3, 1))


def paint(scene: Scene, easel: Easel) -> Block:
    # Winners first, so that they are in sight even when the cards have to scroll.
    crowd = len(scene.grids) > 10
    grids = sorted(scene.grids, key=lambda grid: crowd and not grid.winner)

    def hall(square: Size) -> Block:
        rows = b.in_rows((_card(grid, square, easel.look) for grid in grids), easel.width)
        cards = b.spaced_down([b.spaced(row, easel.width, 4) for row in rows], easel.height - 4, 1)
        return b.spaced_down([_caller(scene, easel), cards], easel.height, 2)

    squares = _SQUARES if len(grids) <= 3 or easel.height > 44 else _SQUARES[1:]
    return b.first_to_fit(map(hall, squares), easel.width, easel.height)


def _caller(scene: Scene, easel: Easel) -> Block:
    inks = easel.look.inks
    last = scene.calls[-1] if scene.calls else None
    ball = b.text(str(last or "-"), inks.lit).placed(6, 3).filled(inks.lit)
    earlier = " ".join(map(str, scene.calls[-2:-7:-1]))
    said = [
        b.text(f"Call {len(scene.calls)}" if last else "Eyes down", inks.strong),
        b.text(f"after {earlier}" if earlier else "", inks.soft),
    ]
    numbers = [
        _number(number, number in scene.calls, 4, inks.marked, inks.text).pressing(f"={number}")
        for number in range(1, scene.balls + 1)
    ]
    board = b.above((b.beside(row) for row in b.in_rows(numbers, 36, 0)), x=0).filled(inks.plate)
    return b.beside([ball, b.above(said, x=0).placed(20, x=0), board], 2, y=0.5)


def _number(number: int, marked: bool, width: int, mark: Ink, plain: Ink) -> Block:
    if not marked:
        return b.text(f"{number:>2}".center(width), plain)
    colourless = mark.bg is None and not mark.reverse
    return b.text((f"{number:>2}" + "*" * colourless).center(width), mark)


def _card(grid: Grid, size: Size, look: Look) -> Block:
    inks = look.inks

    def square(square: Square) -> Block:
        mark = inks.lit if square.lit else inks.marked
        plain = inks.face._replace(bold=False) if look.coloured else inks.text
        number = _number(square.number, square.marked, size.width, mark, plain)
        return number.placed(*size).filled(mark if square.marked else plain)

    rows = b.above(b.beside(map(square, row)) for row in grid.rows)
    name = b.text(grid.name, inks.good if grid.winner else inks.strong, rows.width)
    status = b.text(f" {grid.status} ", inks.key if grid.winner else inks.soft)
    return b.above([name, rows, status])
