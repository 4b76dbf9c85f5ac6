"""The catalogue of games. Each is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from parlour.core.english import did_you_mean, listed, quoted
from parlour.core.errors import BadSetup

if TYPE_CHECKING:
    from parlour.core.game import Game

POKER = {
    "draw": "parlour.games.poker.draw",
    "holdem": "parlour.games.poker.holdem",
    "stud": "parlour.games.poker.stud",
}
CATALOGUE = {
    "blackjack": "parlour.games.blackjack.game",
    "duel": "parlour.games.duel.game",
    **POKER,
    "pairs": "parlour.games.pairs.game",
    "bingo": "parlour.games.bingo.game",
}


def find_game(name: str) -> "Game":
    key = name.strip().lower()
    if key not in CATALOGUE:
        raise BadSetup(
            f"There is no game {quoted(name)}.{did_you_mean(key, CATALOGUE)}"
            f" The games are {listed(CATALOGUE)}."
        )
    game: Game = import_module(CATALOGUE[key]).GAME
    return game
