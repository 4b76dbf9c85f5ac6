"""The screen where a game is played."""

from textual.binding import Binding

from parlour.core.table import DEAL
from parlour.host.host import Host
from parlour.ui.thoughts import thoughts_text
from parlour.ui.tui.controls import Controls
from parlour.ui.tui.dealer import Dealer
from parlour.ui.tui.felt import FeltScreen
from parlour.ui.tui.paint.panel import Button
from parlour.ui.tui.screen import HELP

_SKIP = Button("space", "Skip ahead")
_WHY = Button("w", "What were they thinking?")
_HINT = Button("t", "Hint")


class TableScreen(FeltScreen[Dealer]):
    MENU = (HELP, *FeltScreen.MENU)
    BINDINGS = [Binding("f1,question_mark", "help")]

    def __init__(self, host: Host) -> None:
        super().__init__(Dealer(host, lambda: self.parlour.settings_now, self._changed))

    def heading(self) -> str:
        return self.director.host.title

    def leave(self) -> None:
        super().leave()
        self.parlour.missed_ending = self.director.missed_ending()
        self.director.host.close()

    def on_unmount(self) -> None:
        if self.app.return_code is None:  # otherwise `leave` is about to run
            self.director.host.close()

    def action_help(self) -> None:
        self.parlour.show_help(self.director.host.game)

    def extras(self) -> list[Button]:
        host, waiting = self.director.host, self.director.waiting
        if waiting is None:
            return [_SKIP]
        if host.opponents and not host.in_round:
            return [_WHY]
        deciding = isinstance(waiting, Controls) and waiting.prompt.options != DEAL
        return [_HINT] * bool(deciding and host.game.coaching)

    def press_extra(self, key: str) -> None:
        pressed = next((button for button in self.extras() if button.key == key), None)
        if pressed is _SKIP:
            self.director.skip_ahead()
        elif pressed is _HINT:
            self.director.hint()
        elif pressed is _WHY:
            from parlour.ui.tui.dialogs import Thoughts

            self.app.push_screen(Thoughts(thoughts_text(self.director.host)))

    def finish(self) -> None:
        self.director.host.close()
        self.parlour.sit_down(self.director.host.rematch())
