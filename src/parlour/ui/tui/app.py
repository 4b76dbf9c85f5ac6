"""The Textual app: its screens, themes and settings."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from msgspec import structs
from textual.app import App
from textual.binding import Binding
from textual.screen import ModalScreen, Screen
from textual.theme import Theme

from parlour.coach.quiz import Quiz
from parlour.core.errors import ParlourError
from parlour.core.game import Game
from parlour.host.host import Host
from parlour.host.request import Request
from parlour.host.room import Room
from parlour.store.errors import DamagedFile, DamagedGame, SaveError
from parlour.store.folders import settings_folder
from parlour.store.settings import Settings, load_settings, save_settings
from parlour.ui.hosting import Hosting
from parlour.ui.tui.paint.look import DARK, LIGHT, NO_COLOUR, Look, Palette
from parlour.ui.tui.screen import RoomScreen

_PALETTES = {"dark": DARK, "light": LIGHT}
_INTERRUPTED = 130


class Parlour(App[None]):
    """Each screen is imported when it is first needed, to bring the first frame forward."""

    TITLE = "Parlour"
    CSS_PATH = "parlour.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("f2", "settings"),
    ]

    def __init__(
        self,
        room: Room,
        start: Host | Request | Quiz | None = None,
        letters: bool = False,
        coach: bool = False,
    ) -> None:
        # Without this, Textual would answer NO_COLOR with shades of grey.
        super().__init__(ansi_color="NO_COLOR" in os.environ or None)
        self.room = room
        self.settings = load_settings(settings_folder())
        self.missed_ending = ""  # of a game that was left during its last deal
        self.hosting: Hosting | None = None
        self._start = start
        self._flags = {key: True for key, on in {"letters": letters, "coach": coach}.items() if on}
        for name, palette in _PALETTES.items():
            self.register_theme(_theme(name, palette))
        self._set_theme()

    @property
    def settings_now(self) -> Settings:
        """With the flags of this run, which are not saved."""
        return structs.replace(self.settings, **self._flags)

    @property
    def look(self) -> Look:
        settings = self.settings_now
        palette = NO_COLOUR if self.no_color else _PALETTES[settings.theme]
        return Look(palette, settings.four_colours, settings.letters)

    def on_mount(self) -> None:
        if isinstance(self._start, Host):
            self._take_seat(self._start)
        elif isinstance(self._start, Quiz):
            self.study(self._start)
        elif self._start is not None:
            self.begin(self._start)
        else:
            self.action_lobby()

    def action_lobby(self) -> None:
        from parlour.ui.tui.lobby import LobbyScreen

        self._go_to(LobbyScreen())

    def action_interrupt(self) -> None:
        self.exit(return_code=_INTERRUPTED)

    def action_settings(self) -> None:
        from parlour.ui.tui.dialogs import SettingsDialog

        if not isinstance(self.screen, ModalScreen):
            self.push_screen(SettingsDialog(self.settings_now, self.change_settings))

    def show_help(self, game: Game) -> None:
        from parlour.ui.tui.dialogs import Help

        self.push_screen(Help(game))

    def begin(self, request: Request) -> None:
        """Asks who is playing, if anyone does."""
        if request.game.saved:
            from parlour.ui.tui.setup import SetupScreen

            self._go_to(SetupScreen(request))
        else:
            self.sit_down(request)

    def go_and_host(self, lan: bool) -> None:
        self.hosting = Hosting(lan)
        self.exit()

    def study(self, quiz: Quiz) -> None:
        from parlour.ui.tui.quiz import QuizScreen

        self._go_to(QuizScreen(quiz))

    def sit_down(self, request: Request) -> None:
        try:
            self._take_seat(self.room.sit_down(request))
        except ParlourError as error:
            again = replace(request, new=True) if isinstance(error, DamagedGame) else request
            self.report(error, partial(self.sit_down, again))

    def report(self, error: ParlourError, again: Callable[[], None]) -> None:
        """Shows the error, with a way on where there is one."""
        from parlour.ui.tui.dialogs import Choice

        def set_aside() -> None:
            try:
                self.notify(self.room.set_aside_damaged_file(), markup=False)
            except SaveError as failure:
                self.report(failure, again)
            else:
                again()

        if isinstance(error, DamagedFile):
            self.push_screen(Choice(error.finding, {"Set it aside and start afresh": set_aside}))
        elif isinstance(error, DamagedGame):
            self.push_screen(Choice(error.finding, {"Start this game again": again}))
        else:
            self.push_screen(Choice(str(error), {}))

    def change_settings(self, **changes: object) -> None:
        if structs.replace(self.settings_now, **changes) == self.settings_now:
            return
        self._flags = {key: on for key, on in self._flags.items() if key not in changes}
        self.settings = settings = structs.replace(self.settings, **changes)
        self._set_theme()
        for screen in self.screen_stack:
            if isinstance(screen, RoomScreen):
                screen.repaint()
        try:
            save_settings(settings_folder(), settings)
        except SaveError as error:
            self.notify(str(error), severity="warning", markup=False)

    def _take_seat(self, host: Host) -> None:
        from parlour.ui.tui.table import TableScreen

        self._go_to(TableScreen(host))
        for notice in host.notices:
            self.notify(notice, markup=False)

    def _go_to(self, screen: Screen[None]) -> None:
        if isinstance(self.screen, RoomScreen):
            self.screen.leave()
            self.switch_screen(screen)
            if self.missed_ending:
                self.notify(self.missed_ending, markup=False, timeout=10)
                self.missed_ending = ""
        else:
            self.push_screen(screen)

    def _set_theme(self) -> None:
        self.theme = "ansi-dark" if self.no_color else f"parlour-{self.settings.theme}"


def _theme(name: str, inks: Palette) -> Theme:
    accent, on_accent = str(inks.key.bg), str(inks.key.fg)
    return Theme(
        f"parlour-{name}",
        primary=accent,
        accent=accent,
        error=inks.bad.fg,
        foreground=inks.text.fg,
        background=inks.room.bg,
        surface=inks.bar.bg,
        panel=inks.button.bg,
        dark=inks is DARK,
        variables={"block-cursor-background": accent, "block-cursor-foreground": on_accent},
    )


def run_app(
    request: Request | Quiz | None = None, *, letters: bool = False, coach: bool = False
) -> int:
    """Returns the exit status. A wrong request is refused before the screen is taken over."""
    room = Room()
    start: Host | Request | Quiz | None = request
    if isinstance(request, Request):
        request.check()
        if request.names:
            start = room.sit_down(request)
        else:
            request.resolved_rules()
    app = Parlour(room, start, letters, coach)
    app.run()
    if app.missed_ending:
        print(app.missed_ending)
    if app.hosting:
        raise app.hosting
    return app.return_code or 0
