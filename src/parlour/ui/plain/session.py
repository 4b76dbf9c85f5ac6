"""One sitting in line mode: who is playing, then question and answer until it ends."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from msgspec import structs

from parlour.core.actions import Option, Prompt
from parlour.core.english import quoted
from parlour.core.errors import BadSetup, IllegalAction, Unreadable
from parlour.core.game import Game
from parlour.core.players import Seat, parse_name
from parlour.host.host import Host
from parlour.host.request import Request, check_name
from parlour.host.room import Room
from parlour.store.errors import SaveError
from parlour.store.folders import settings_folder
from parlour.store.settings import load_settings, save_settings
from parlour.ui.answers import COACH, HELP, HINT, QUIT, WHY, on_enter, parse_answer, tidy
from parlour.ui.plain.coaching import Coach
from parlour.ui.plain.keyboard import Quit
from parlour.ui.plain.speaker import Speaker
from parlour.ui.thoughts import thoughts_text

T = TypeVar("T")


def play(room: Room, request: Request, speaker: Speaker, coach: bool = False) -> None:
    request.check()
    host, saving = None, True
    try:
        if request.game.saved and not request.names:
            request = replace(request, names=ask_names(request.game, speaker))
        host = room.sit_down(request)
        speaker.welcome(host)
        speaker.tell(host, host.opening)
        coach = coach or (speaker.for_people and load_settings(settings_folder()).coach)
        _play_on(host, speaker, Coach(host, speaker, coach))
    except Quit:
        if host is None:
            speaker.farewell(None, saving)
    except SaveError:
        saving = False
        raise
    finally:
        if host is not None:
            host.close()
            speaker.farewell(host, saving)


def _play_on(host: Host, speaker: Speaker, coach: Coach) -> None:
    while True:
        while events := host.play_cpu():
            speaker.tell(host, events)
        prompt = host.prompt()
        if prompt is None:
            return
        try:
            speaker.ask(host, prompt)
            _answer(host, prompt, speaker, coach)
        except (Unreadable, IllegalAction) as error:
            speaker.refuse(str(error))


def _answer(host: Host, prompt: Prompt, speaker: Speaker, coach: Coach) -> None:
    line, words, usual = tidy(speaker.read()), host.game.words, host.question(prompt).usual
    if line in QUIT:
        raise Quit
    if line in HELP:
        speaker.note(_help(host.game, prompt))
        return
    if line.partition(" ")[0] == WHY and host.opponents:
        speaker.note(thoughts_text(host, line.removeprefix(WHY).strip()))
        return
    if line == HINT:
        coach.hint(prompt)
        return
    if line in COACH:
        coach.speaks_up = COACH[line]
        settings = structs.replace(load_settings(settings_folder()), coach=coach.speaks_up)
        save_settings(settings_folder(), settings)
        does = "speak up after a mistake" if settings.coach else "wait to be asked"
        speaker.note(f"The coach will {does}.")
        return
    if not line and speaker.for_people and (option := on_enter(prompt, words, usual)):
        line = option.verb
    view, action = host.view(prompt.seat), parse_answer(line, prompt, words, usual)
    speaker.tell(host, host.answer(prompt, action))
    coach.watch(view, prompt, action)


def _help(game: Game, prompt: Prompt) -> str:
    moves = [f"  {verb}: {game.words[verb].meaning}" for verb in prompt.verbs]
    return "\n".join(
        [
            game.intro,
            *moves,
            *["  hint: ask the coach; coach on or coach off: hear of each mistake"]
            * bool(game.coaching),
            "  quit: stop here, and go on from here next time",
            f"The first letters of a move will do. For the whole rules: parlour rules {game.name}",
        ]
    )


def ask_until(speaker: Speaker, text: str, option: Option, read: Callable[[str], T]) -> T:
    """Asks a question that comes before the game, until `read` takes the answer."""
    while True:
        speaker.ask_setup(text, option)
        try:
            line = speaker.read()
            if tidy(line) in QUIT:
                raise Quit
            if tidy(line) not in HELP:
                return read(line)
            speaker.note("Type your answer and press Enter, or type quit.")
        except (Unreadable, BadSetup) as error:
            speaker.refuse(str(error))


def ask_names(game: Game, speaker: Speaker) -> list[Seat]:
    count, most = 1, game.seats[-1]
    if usual := game.usual_people:

        def read_count(line: str) -> int:
            number = tidy(line).removeprefix("players ") or str(usual)
            if number not in map(str, game.seats):
                raise Unreadable(f"{quoted(line)} is not a number from 1 to {most}.")
            return int(number)

        text = f"How many are playing? 1 to {most}, or Enter for {usual}."
        count = ask_until(speaker, text, Option("players", "number", 1, most), read_count)

    names: list[Seat] = []
    for number in range(1, count + 1):
        unnamed = f"Player {number}" if count > 1 else "Player"

        def read_name(line: str, unnamed: str = unnamed) -> Seat:
            name = parse_name(line or unnamed)
            check_name(game, name, names)
            return name

        whose = f"player {number}'s" if count > 1 else "your"
        text = f"What is {whose} name? Enter for {unnamed}."
        names.append(ask_until(speaker, text, Option("name"), read_name))
    return names
