"""The first screen: the games, and those that can go on."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from parlour.core.cards import parse_cards
from parlour.core.game import Game
from parlour.games import CATALOGUE, find_game
from parlour.host.request import Request
from parlour.host.room import SavedGame
from parlour.store.errors import SaveError
from parlour.ui.tui.paint import block as b
from parlour.ui.tui.paint.block import Block
from parlour.ui.tui.paint.cards import HUGE, LARGE, MEDIUM, card_row
from parlour.ui.tui.paint.panel import Button, paint_buttons
from parlour.ui.tui.picture import Picture
from parlour.ui.tui.screen import HELP, QUIT, SETTINGS, RoomScreen

_SIGN = ("█▀█ ▄▀█ █▀█ █   █▀█ █ █ █▀█", "█▀▀ █▀█ █▀▄ █▄▄ █▄█ █▄█ █▀▄")

_DOORS = (
    Button("h", "Host a game night"),
    Button("d", "Drill"),
    Button("r", "Review"),
    Button("s", "Stats"),
)


class LobbyScreen(RoomScreen):
    MENU = (HELP, SETTINGS, QUIT)
    BINDINGS = [
        Binding("f1,question_mark", "help"),
        Binding("q", "app.quit"),
        *(Binding(f"{door.key},{door.key.upper()}", f"door('{door.key}')") for door in _DOORS),
        *(Binding(str(number), f"pick({number})") for number in range(1, len(CATALOGUE) + 1)),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games = [find_game(name) for name in CATALOGUE]
        self._entries: list[Game | SavedGame | None] = []
        self._list = OptionList(id="games")
        self._list.border_subtitle = "↑↓ choose, Enter or click to play"

    def compose(self) -> ComposeResult:
        yield self.bar()
        yield Picture(self._paint_sign, "sign")
        yield Vertical(self._list, id="hall")
        yield Picture(self._paint_doors, "doors")

    def on_mount(self) -> None:
        self.list_games()

    def list_games(self) -> None:
        try:
            saved = self.parlour.room.saved_games()
        except SaveError as error:
            saved = []
            self.call_after_refresh(self.parlour.report, error, self.list_games)
        rows: list[tuple[Game | SavedGame | None, Text]] = [(None, Text("Play"))]
        for number, game in enumerate(self._games, 1):
            rows.append((game, _row(f"{number}  {game.title}", game.tagline)))
        if saved:
            rows.append((None, Text("\nContinue")))
        for each in saved:
            rows.append((each, _row(f"   {each.game.title}", str(each))))
        self._entries = [entry for entry, _ in rows]
        self._list.set_options(Option(text, disabled=entry is None) for entry, text in rows)
        self._list.highlighted = self._entries.index(saved[0] if saved else self._games[0])

    def action_pick(self, number: int) -> None:
        self.parlour.begin(Request(self._games[number - 1]))

    def action_door(self, key: str) -> None:
        from parlour.ui.tui import practice
        from parlour.ui.tui.dialogs import Menu

        app = self.parlour
        try:
            if key == "h":
                ways = {"Friends on this network": True, "This computer only": False}
                choices = {way: partial(app.go_and_host, lan) for way, lan in ways.items()}
                app.push_screen(Menu("Host a game night: who may join?", choices))
            elif key == "d":
                practice.choose_drill(app)
            elif key == "r":
                practice.choose_review(app)
            else:
                app.push_screen(practice.StatsDialog(app.room.journal(), app.look.letters))
        except SaveError as error:
            app.report(error, self.list_games)

    def on_picture_clicked(self, clicked: Picture.Clicked) -> None:
        if clicked.key in (door.key for door in _DOORS):
            self.action_door(clicked.key)

    def action_help(self) -> None:
        entry = self._entries[self._list.highlighted or 1]
        if entry is not None:
            self.parlour.show_help(entry.game if isinstance(entry, SavedGame) else entry)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        entry = self._entries[selected.option_index]
        if isinstance(entry, SavedGame):
            self.parlour.sit_down(Request(entry.game, list(entry.stacks)))
        elif entry is not None:
            self.parlour.begin(Request(entry))

    def _paint_doors(self, width: int, height: int) -> Block:
        look = self.parlour.look
        return paint_buttons(_DOORS, width, look).placed(width).filled(look.inks.room)

    def _paint_sign(self, width: int, height: int) -> Block:
        look, inks = self.parlour.look, self.parlour.look.inks
        words = [
            *(b.text(line, inks.gold) for line in _SIGN),
            b.text("a play-money card room", inks.soft),
        ]
        aces = parse_cards("As Kh Qc Jd")
        signs = (
            b.beside([b.above(words), card_row(aces, size, look)], 5, y=0.5)
            for size in (HUGE, LARGE, MEDIUM)
        )
        return b.first_to_fit(signs, width, height - 2).placed(width, height).filled(inks.felt)


def _row(title: str, about: str) -> Text:
    return Text.assemble((f"{title:<20}", "bold"), about)
