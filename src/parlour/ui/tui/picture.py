"""The widget that shows a block, and turns a click on it into a key."""

from collections.abc import Callable
from functools import cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from parlour.ui.tui.paint.block import Block, Cell, Ink, space

_BLANK = Cell(" ", Ink())


class Picture(ScrollView, can_focus=False):
    DEFAULT_CSS = "Picture { overflow: auto; scrollbar-size: 1 1; }"
    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, key: str, click: events.Click) -> None:
            super().__init__()
            self.key = key
            self.click = click

    def __init__(self, paint: Callable[[int, int], Block], id: str) -> None:
        super().__init__(id=id)
        self._painter = paint
        self.block = space(0, 0)

    def repaint(self) -> None:
        width, height = self.size
        if width and height:
            self.block = self._painter(width, height)
            if self.block.height > height and self.is_scrollable:
                self.block = self._painter(width - 1, height)  # beside the scroll bar
            self.virtual_size = Size(self.block.width, self.block.height)
            self.refresh()

    def on_resize(self) -> None:
        self.repaint()

    def on_click(self, click: events.Click) -> None:
        x, y = click.offset + self.scroll_offset
        if key := self.block.key_at(x, y):
            self.post_message(self.Clicked(key, click))

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        rows, base = self.block.rows, self.rich_style
        cells = [cell or _BLANK for cell in rows[top + y]] if top + y < len(rows) else []
        segments = [
            Segment("".join(cell.char for cell in run), base + _style(ink))
            for ink, run in groupby(cells, key=lambda cell: cell.ink)
        ]
        return Strip(segments, len(cells)).crop_extend(left, left + self.size.width, base)


@cache
def _style(ink: Ink) -> Style:
    return Style(color=ink.fg, bgcolor=ink.bg, bold=ink.bold, reverse=ink.reverse)
