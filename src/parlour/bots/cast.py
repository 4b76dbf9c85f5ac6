"""A CPU that thinks: it reads the opponents, and then acts as its temper says."""

from parlour.bots.draw_reader import choose_draw, read_draw
from parlour.bots.holdem_reader import read_holdem
from parlour.bots.preflop import play_preflop
from parlour.bots.stud_reader import read_stud
from parlour.bots.temper import Temper
from parlour.bots.wagers import wager
from parlour.core.actions import Action, Prompt
from parlour.core.dice import Dice
from parlour.games.poker.views import PokerView


class Cast:
    def __init__(self, temper: Temper) -> None:
        self.temper = temper

    def act(self, view: PokerView, prompt: Prompt, dice: Dice) -> Action:
        if prompt.option("keep"):
            return choose_draw(view, self.temper, dice)
        if view.me.up:
            outlook = read_stud(view, self.temper, dice)
        elif view.board:
            outlook = read_holdem(view, self.temper)
        elif view.structure.blinds:
            return play_preflop(view, prompt, self.temper, dice)
        else:
            outlook = read_draw(view, self.temper)
        return wager(view, prompt, outlook, self.temper, dice)
