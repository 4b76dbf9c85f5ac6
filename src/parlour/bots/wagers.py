"""From a chance of winning and a price to a bet, as a personality would make it."""

from msgspec import Struct

from parlour.core.actions import Action, Option, Prompt
from parlour.core.dice import Dice
from parlour.core.money import DOLLAR, Cents
from parlour.core.players import Traits
from parlour.games.poker.views import PokerView


class Outlook(Struct, frozen=True):
    """How a CPU thinks the hand stands."""

    win: float  # at a showdown against everyone still in
    win_if_called: float  # against the hands that would call a bet
    all_fold: float  # the chance that a bet takes the pot now
    story: float  # how well its play so far backs a bluff; 1 is no better than usual
    cards_to_come: bool


def wager(view: PokerView, prompt: Prompt, outlook: Outlook, traits: Traits, dice: Dice) -> Action:
    attack = prompt.option("bet") or prompt.option("raise")
    if attack and _attacks(view, outlook, traits, dice):
        return Action(attack.verb, _size(view, attack, traits, dice))
    if not view.to_call:
        return Action("check")
    return Action("call" if _calls(view, outlook, traits, dice) else "fold")


def price(view: PokerView) -> float:
    """The chance of winning at which a call breaks even."""
    return view.to_call / (view.winnable + view.to_call)


def _attacks(view: PokerView, outlook: Outlook, traits: Traits, dice: Dice) -> bool:
    raises = sum(
        move.street == view.street and move.verb in ("bet", "raise") for move in view.moves
    )
    good_enough = 0.66 - 0.028 * traits.aggression + 0.07 * raises + _whim(dice, 0.05)
    if outlook.win_if_called > good_enough:
        lies_in_wait = outlook.win > 0.75 and _someone_may_bet(view, outlook)
        return not (lies_in_wait and dice.chance(0.045 * traits.bluff))
    if outlook.win > 0.4 or raises > 1:
        return False  # worth a showdown, or too dear to steal
    nerve = (0.01 + 0.03 * traits.bluff) * (0.7 + 0.06 * traits.aggression)
    return dice.chance(nerve * outlook.story * 2 * outlook.all_fold * (0.4 if raises else 1))


def _someone_may_bet(view: PokerView, outlook: Outlook) -> bool:
    if outlook.cards_to_come:
        return True
    acted = {move.seat for move in view.moves if move.street == view.street}
    return not view.to_call and any(s.stack and s.seat not in acted for s in view.opponents)


def _calls(view: PokerView, outlook: Outlook, traits: Traits, dice: Dice) -> bool:
    # Bolder players want less than the price; duller ones judge it more roughly.
    needed = price(view) * (1.1 - 0.025 * traits.aggression)
    return outlook.win > needed * (1 + _whim(dice, 0.4 - 0.03 * traits.perception))


def _size(view: PokerView, option: Option, traits: Traits, dice: Dice) -> Cents:
    """The hand plays no part in this, so the size of a bluff gives nothing away."""
    amount = _round(view.pot_sized(0.35 + 0.06 * traits.aggression + _whim(dice, 0.15)))
    callable_ = max(seat.wager + seat.stack for seat in view.opponents)
    amount = min(max(min(amount, callable_), option.least), option.most)
    # Nobody keeps back a few chips that they could not fold to save.
    return option.most if option.most - amount < amount / 5 else amount


def _round(amount: Cents) -> Cents:
    """To the nearest of the chips that a person would reach for."""
    chip = DOLLAR
    while amount >= 100 * chip:
        chip *= 10
    if amount >= 10 * chip:
        chip *= 5 if chip == DOLLAR or amount >= 25 * chip else 1
    return (amount + chip // 2) // chip * chip


def _whim(dice: Dice, reach: float) -> float:
    return (2 * dice.random() - 1) * reach
