"""Simple players to measure others against."""

from parlour.bots.draws import draw_to, textbook_keep
from parlour.core.actions import Action, Prompt
from parlour.core.dice import Dice
from parlour.games.poker.views import PokerView


class Random:
    """Any legal move, and any legal amount."""

    def act(self, view: PokerView, prompt: Prompt, dice: Dice) -> Action:
        option = dice.choice(prompt.options)
        if option.takes == "cards":
            cards = list(option.among)
            dice.shuffle(cards)
            return Action(option.verb, cards=tuple(cards[: 1 + dice.below(3)]))
        if option.takes is None:
            return Action(option.verb)
        steps = (option.most - option.least) // option.step
        return Action(option.verb, option.least + option.step * dice.below(steps + 1))


class Caller:
    """Never bets and never folds."""

    def act(self, view: PokerView, prompt: Prompt, dice: Dice) -> Action:
        return _first_of(view, prompt, "check", "call")


class Shover:
    """All in, every hand."""

    def act(self, view: PokerView, prompt: Prompt, dice: Dice) -> Action:
        return _first_of(view, prompt, "all in", "call", "check")


def _first_of(view: PokerView, prompt: Prompt, *verbs: str) -> Action:
    if prompt.option("keep"):
        hand = view.me.known_cards
        return draw_to(textbook_keep(hand), hand)
    return Action(next(verb for verb in verbs if prompt.option(verb)))
