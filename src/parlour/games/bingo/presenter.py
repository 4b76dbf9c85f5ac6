"""Bingo as scenes, questions and sentences."""

from parlour.core.actions import Prompt
from parlour.core.english import listed
from parlour.core.events import Event
from parlour.core.narration import common_sentence
from parlour.core.scene import Grid, Question, Scene, Sentence, Square, say
from parlour.games.bingo.card import BALLS, BingoCard
from parlour.games.bingo.table import Bingo, BingoView, Called


def scene(view: BingoView) -> Scene:
    called = set(view.calls)
    grids = tuple(_grid(seat, card, called) for seat, card in view.cards.items())
    result = (sentence(view.result),) if view.result else ()
    note = "A full row, column or diagonal wins."
    return Scene("bingo", grids=grids, calls=view.calls, balls=BALLS, note=note, result=result)


def _grid(name: str, card: BingoCard, called: set[int]) -> Grid:
    lit = {number for line in card.full_lines(called).values() for number in line}
    rows = tuple(tuple(Square(n, n in called, n in lit) for n in row) for row in card.rows)
    return Grid(name, rows, "BINGO!" if lit else f"{card.to_go(called)} to go", bool(lit))


def question(view: BingoView, prompt: Prompt) -> Question:
    return Question("Call a number, or have one drawn.")


def sentence(event: Event) -> Sentence:
    match event:
        case Called(number, count):
            return say(f"Call {count}: number {number}.", weight="heading")
        case Bingo(lines=lines):
            wins = (f"{seat} wins with {listed(names)}." for seat, names in lines.items())
            return say(f"Bingo! {' '.join(wins)}", weight="result")
    return common_sentence(event)
