"""What the lobby, the set-up and the table share: a bar with a menu, by key or by click."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from textual.screen import Screen

from parlour.ui.tui.paint.block import Block
from parlour.ui.tui.paint.panel import Button, paint_bar
from parlour.ui.tui.picture import Picture

if TYPE_CHECKING:
    from parlour.ui.tui.app import Parlour

HELP, SETTINGS, QUIT = Button("f1", "Help"), Button("f2", "Settings"), Button("ctrl+q", "Quit")


class RoomScreen(Screen[None]):
    MENU: Sequence[Button] = ()

    @property
    def parlour(self) -> "Parlour":
        return cast("Parlour", self.app)

    def bar(self) -> Picture:
        return Picture(self._paint_bar, "bar")

    def heading(self) -> str:
        return "Parlour"

    def leave(self) -> None:
        """Lets go of anything that the next screen may need."""

    def repaint(self) -> None:
        for picture in self.query(Picture):
            picture.repaint()

    def on_screen_resume(self) -> None:
        self.repaint()

    def on_picture_clicked(self, clicked: Picture.Clicked) -> None:
        if clicked.key in (item.key for item in self.MENU):
            self.app.simulate_key(clicked.key)

    def _paint_bar(self, width: int, height: int) -> Block:
        return paint_bar(self.heading(), self.MENU, width, self.parlour.look)
