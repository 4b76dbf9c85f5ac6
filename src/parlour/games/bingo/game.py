"""Bingo's entry in the catalogue."""

from parlour.core.events import event_kinds
from parlour.core.game import Game, RuleSet, Word
from parlour.core.rules import Rules
from parlour.games.bingo import presenter, table

_GUIDE = """\
Each player has a card of five rows and five columns that holds the numbers 1 to 25 once each, in
random places. There is no free square, and no two cards are the same.

1. The caller picks a number that has not been called, or has one drawn.
2. It is marked on every card.
3. The game ends as soon as a card has a full row, column or diagonal. Everyone who has one on that
   call wins.
"""

GAME = Game(
    name="bingo",
    title="Bingo",
    tagline="Twenty-five numbers, and the first full line wins",
    intro="Each number called is marked on every card."
    " The first full row, column or diagonal wins.",
    guide=_GUIDE,
    rule_sets={"25": RuleSet("Every card holds 1 to 25", Rules())},
    table=table.BingoTable,
    events=event_kinds(table),
    scene=presenter.scene,
    sentence=presenter.sentence,
    question=presenter.question,
    words={
        "call": Word(
            "enter", "call that number; alone, it draws one", ("draw",), implied=True, on_enter=True
        )
    },
    seats=range(1, 101),
    usual_people=5,
    house=table.CALLER,
    uses_cards=False,
)
