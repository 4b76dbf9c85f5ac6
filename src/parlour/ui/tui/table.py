"""The screen where a game is played."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.timer import Timer

from parlour.core.errors import IllegalAction, Unreadable
from parlour.host.host import Host
from parlour.store.errors import SaveError
from parlour.ui.thoughts import thoughts_text
from parlour.ui.tui.controls import Controls
from parlour.ui.tui.director import Director, Wait
from parlour.ui.tui.guard import REPEAT, Guard, Verdict
from parlour.ui.tui.layouts import paint_table
from parlour.ui.tui.layouts.easel import Easel
from parlour.ui.tui.paint.block import Block
from parlour.ui.tui.paint.log import paint_log
from parlour.ui.tui.paint.panel import Button, Panel, paint_panel
from parlour.ui.tui.picture import Picture
from parlour.ui.tui.screen import HELP, QUIT, SETTINGS, RoomScreen

_SKIP = Button("space", "Skip ahead")
_WHY = Button("w", "What were they thinking?")
_WAITS = {
    "hide": ("{seat}, these are your cards now.", Button("h", "Hide them")),
    "pass": ("Pass the keyboard to {seat}.", Button("enter", "Show my cards")),
    "retry": ("", Button("enter", "Try again")),
    "over": ("", Button("n", "New game")),
}


class TableScreen(RoomScreen):
    MENU = (HELP, SETTINGS, Button("l", "Log"), Button("escape", "Lobby"), QUIT)
    BINDINGS = [
        Binding("escape", "app.lobby"),
        Binding("f1,question_mark", "help"),
        Binding("l,L", "log"),
        Binding("w,W", "why"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (136, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.director = Director(host, lambda: self.parlour.settings.speed, self._changed)
        self.guard = Guard()
        self._felt = Picture(self._paint_felt, "felt")
        self._log = Picture(self._paint_log, "log")
        self._panel = Picture(self._paint_panel, "panel")
        self._pending: tuple[str, Timer] | None = None

    def compose(self) -> ComposeResult:
        yield self.bar()
        yield Horizontal(self._felt, self._log)
        yield self._panel

    def heading(self) -> str:
        return self.director.host.title

    def on_mount(self) -> None:
        self._log.anchor()
        self.run_worker(self.director.run())

    def leave(self) -> None:
        self.workers.cancel_node(self)
        self.parlour.missed_ending = self.director.missed_ending()
        self.guard.close()
        self.director.host.close()

    def on_unmount(self) -> None:
        if self.app.return_code is not None:  # the app is closing with this table open
            self.leave()
        self.director.host.close()

    def on_screen_resume(self) -> None:
        self._open_once_shown()

    def on_screen_suspend(self) -> None:
        self.guard.close()
        self._drop_pending()

    def action_help(self) -> None:
        self.parlour.show_help(self.director.host.game)

    def action_why(self) -> None:
        if self._may_ask_why():
            from parlour.ui.tui.dialogs import Thoughts

            self.app.push_screen(Thoughts(thoughts_text(self.director.host)))

    def _may_ask_why(self) -> bool:
        host = self.director.host
        return bool(host.opponents and self.director.waiting and not host.in_round)

    def action_log(self) -> None:
        self.toggle_class("-log")
        self.call_after_refresh(self._changed)

    def action_page(self, direction: int) -> None:
        target = self._felt if self._felt.max_scroll_y and self._felt.display else self._log
        page = target.scroll_page_down if direction > 0 else target.scroll_page_up
        page(animate=False)

    def on_key(self, event: events.Key) -> None:
        typed = event.character if event.is_printable and event.key != "space" else None
        key = typed.lower() if typed else event.key
        self._drop_pending()
        verdict = self.guard.judge(key, event.time)
        if verdict is Verdict.SPOILED:
            self.director.problem = (
                "You began typing before the question. Pause, and type it again."
            )
            self._panel.repaint()
        elif verdict is Verdict.WAIT and self._commits(key):
            self._pending = key, self.set_timer(REPEAT, partial(self._confirm, key))
            self._panel.repaint()
        elif verdict is Verdict.ACCEPT or not self._commits(key):
            self._press(key, event.time)

    def on_picture_clicked(self, clicked: Picture.Clicked) -> None:
        if clicked.key == _WHY.key:
            self.action_why()
        # The second half of a double click was aimed at the question before.
        if clicked.click.chain == 1 or not self._commits(clicked.key):
            self._drop_pending()
            self._press(clicked.key, clicked.click.time)

    def _commits(self, key: str) -> bool:
        """Whether the key does something that cannot be taken back."""
        waiting = self.director.waiting
        if isinstance(waiting, Controls):
            return waiting.is_move(key)
        return waiting is not None and key == _WAITS[waiting.why][1].key

    def _press(self, key: str, pressed_at: float) -> None:
        director, waiting = self.director, self.director.waiting
        if waiting is None:
            if key == _SKIP.key:
                director.skip_ahead()
        elif not self.guard.in_time(pressed_at):
            return
        elif self._commits(key) and not self._felt.display:
            self.action_log()  # the table comes back first, so that the move is seen
        elif self._commits(key):
            self._commit(key, waiting)
        elif isinstance(waiting, Controls) and waiting.adjust(key):
            director.problem = ""
            if waiting.pickable:
                self._felt.repaint()
            self._panel.repaint()

    def _commit(self, key: str, waiting: Controls | Wait) -> None:
        try:
            if isinstance(waiting, Controls):
                self.director.move(waiting.move(key))
            elif waiting.why == "over":
                self.director.host.close()
                self.parlour.sit_down(self.director.host.rematch())
                return
            else:
                self.director.go_on()
            self.guard.close()
        except (Unreadable, IllegalAction, SaveError) as error:
            if isinstance(waiting, Controls):
                waiting.clear()
            self.director.problem = str(error)
            self._changed()

    def _confirm(self, key: str) -> None:
        if self._pending is not None:
            self._pending = None
            self._press(key, _now())

    def _drop_pending(self) -> None:
        if self._pending is not None:
            self._pending[1].stop()
            self._pending = None
            self._panel.repaint()

    def _changed(self) -> None:
        for picture in (self._felt, self._log, self._panel):
            picture.repaint()
        self._open_once_shown()

    def _open_once_shown(self) -> None:
        self.guard.close()
        waiting = self.director.waiting

        def open_guard() -> None:
            if waiting is not None and waiting is self.director.waiting:
                self.guard.open(_now())

        self.call_after_refresh(open_guard)

    def _paint_felt(self, width: int, height: int) -> Block:
        director, look = self.director, self.parlour.look
        easel = Easel(width, height, look, director.nearest)
        if isinstance(controls := director.waiting, Controls):
            asked, picking = controls.prompt.seat, (controls.pickable, controls.picked)
            easel = Easel(width, height, look, director.nearest, asked, *picking)
        return paint_table(director.scene, easel)

    def _paint_log(self, width: int, height: int) -> Block:
        return paint_log(self.director.log(), width, height, self.parlour.look)

    def _paint_panel(self, width: int, height: int) -> Block:
        director, waiting = self.director, self.director.waiting
        panel = partial(
            Panel,
            director.news(),
            problem=director.problem,
            pressed=self._pending[0] if self._pending else None,
        )
        why = [_WHY] * self._may_ask_why()
        if isinstance(waiting, Controls):
            shown = panel(
                waiting.question.text, dial=waiting.dial(), buttons=waiting.buttons() + why
            )
        elif waiting is not None:
            text, button = _WAITS[waiting.why]
            leave = [Button("escape", "Lobby")] * (waiting.why == "over")
            shown = panel(text.format(seat=waiting.seat), buttons=[button, *why, *leave])
        else:
            thinking = f"{director.thinking} is thinking…" if director.thinking else ""
            shown = panel(thinking, buttons=[_SKIP])
        return paint_panel(shown, width, height, self.parlour.look)


def _now() -> float:
    """By the clock that Textual stamps its events with."""
    return Message().time
