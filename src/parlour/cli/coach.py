"""`parlour review`, `parlour drill` and `parlour stats`."""

import io
import sys
from math import inf
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli import flags
from parlour.core.english import quoted
from parlour.core.errors import BadSetup
from parlour.core.players import parse_name
from parlour.games import find_game
from parlour.ui.terminal import can_show_suits

if TYPE_CHECKING:
    from parlour.coach.quiz import Quiz
    from parlour.core.game import Game

Name = Annotated[
    str | None, typer.Option("--name", metavar="NAME", help="Whose. Unless given, who played last.")
]
AnyGame = Annotated[
    str | None,
    typer.Argument(metavar="[GAME]", help="Only this game.", autocompletion=flags.game_names),
]
_LISTED_HANDS = 20


def review(
    game: AnyGame = None,
    name: Name = None,
    hand: Annotated[
        str | None, typer.Option(metavar="N|last", help="Step through a past hand.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the latest hands.")] = False,
    plain: flags.Plain = False,
    letters: flags.Ascii = False,
    words: flags.Words = False,
    json: flags.Json = False,
) -> None:
    """Try your costliest decisions again, or see a past hand.

    Example: parlour review blackjack --hand last
    """
    from parlour.coach import review as past
    from parlour.host.room import Room

    person, wanted = name and parse_name(name), _coached(game)
    if hand is not None and hand.lower() != "last" and not (hand.isdecimal() and len(hand) < 12):
        raise BadSetup(f"--hand takes a number or last, not {quoted(hand)}.")
    journal = Room().journal()
    played = past.players(journal, person, wanted)
    if not played:
        return flags.speaker(letters, words, json).note(past.no_history(person, wanted))
    whose = (journal, played[0].seat, find_game(played[0].game))
    if listing:
        lines = past.recent_hands(*whose, _LISTED_HANDS).values()
        return flags.speaker(letters, words, json).note("\n".join(lines) or "No hand is over yet.")
    if hand is None:
        quiz = past.review(*whose)
    else:
        quiz = past.past_hand(*whose, int(hand) if hand.isdecimal() else None)
    return _sit(quiz, plain, letters, words, json)


def drill(
    topic: Annotated[
        str,
        typer.Argument(
            help="Basic strategy (all, hard, soft, pairs), count, true-count, discards or pot-odds."
        ),
    ] = "all",
    name: Name = None,
    rounds: Annotated[
        int, typer.Option(min=1, max=100_000, metavar="N", help="How many questions.")
    ] = 20,
    rules: flags.RuleSource = None,
    settings: flags.Settings = None,
    seed: flags.Seed = None,
    plain: flags.Plain = False,
    letters: flags.Ascii = False,
    words: flags.Words = False,
    json: flags.Json = False,
) -> None:
    """Practise strategy, counting, discards or pot odds.

    What you miss, here or in play, comes back until it is learnt.

    Example: parlour drill soft --rules vegas
    """
    from parlour.coach.drill import drill, find_course
    from parlour.host.request import Request
    from parlour.host.room import Room

    course, person, chosen = find_course(topic), name and parse_name(name), None
    if rules or settings:
        if not course.by_the_rules:
            raise BadSetup("Only the basic strategy drills take --rules and --set.")
        options = flags.parse_settings(settings)
        chosen = Request(find_game("blackjack"), rules=rules, options=options).resolved_rules()
    journal = Room().journal()
    _sit(drill(journal, course, person, chosen, rounds, seed), plain, letters, words, json)


def stats(
    game: AnyGame = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Only theirs.")] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Grade every decision first, however long it takes.")
    ] = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for a spreadsheet.")] = False,
    letters: flags.Ascii = False,
    json: flags.Json = False,
) -> None:
    """Each player's bankroll, right decisions and habits.

    Example: parlour stats blackjack --name Ann
    """
    from parlour.coach.grading import PATIENCE, catch_up
    from parlour.coach.review import no_history
    from parlour.coach.stats import report
    from parlour.host.room import Room
    from parlour.ui.reports.page import show
    from parlour.ui.reports.progress import progress_bar
    from parlour.ui.reports.stats import stats_page, write_csv

    if csv and json:
        raise BadSetup("Give --csv or --json, not both.")
    person, wanted = name and parse_name(name), _coached(game)
    journal = Room().journal()
    if backlog := journal.backlog():
        with progress_bar(backlog, "Grading") as advance:
            catch_up(journal, inf if everything or csv or json else PATIENCE, advance)
    found = report(journal, person, wanted)
    if not (found.games or found.drills):
        print(no_history(person, wanted), file=sys.stderr if csv or json else sys.stdout)
    if json:
        from parlour.cli.computing import print_json

        print_json(found)
    elif csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        write_csv(found, sys.stdout)
    else:
        unfinished = any(each.ungraded for each in found.games)
        show(
            *stats_page(found, letters or not can_show_suits()),
            *["To grade the rest: parlour stats --all"] * unfinished,
        )


def _coached(name: str | None) -> "Game | None":
    game = None if name is None else find_game(name)
    if game and not game.coaching:
        raise BadSetup(f"{game.title} has no decisions for the coach to look at.")
    return game


def _sit(quiz: "Quiz", plain: bool, letters: bool, words: bool, json: bool) -> None:
    if flags.full_screen(plain or words or json):
        from parlour.ui.tui.app import run_app

        raise typer.Exit(run_app(quiz, letters=letters))
    from parlour.ui.plain.quiz import sit

    sit(quiz, flags.speaker(letters, words, json))
