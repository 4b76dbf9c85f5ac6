"""A CPU with a personality, playing five-card draw."""

from math import prod

from parlour.bots.draws import Keep, draw_to, outcomes, sensible_keeps
from parlour.bots.grades import GRADES, Spread, beats, grade_hand
from parlour.bots.opinion import USUAL, calling_hands, opinion, style
from parlour.bots.wagers import Outlook, wager
from parlour.core.actions import Action, Prompt
from parlour.core.cards import PACK, Card
from parlour.core.dice import Dice
from parlour.core.players import Traits
from parlour.games.poker.ranking import HAND_SIZE, Category
from parlour.games.poker.views import PokerView


class Cast:
    def __init__(self, traits: Traits) -> None:
        self.traits = traits

    def act(self, view: PokerView, prompt: Prompt, dice: Dice) -> Action:
        seen = _seen(view)
        opinions = [opinion(view, seat, seen, self.traits.perception) for seat in view.opponents]
        if not prompt.option("keep"):
            return wager(view, prompt, self._outlook(view, opinions), self.traits, dice)
        keep, _ = self._best_draw(view, _beats_all(opinions))
        return draw_to(self._disguise(view, keep, dice), view.me.known_cards)

    def _best_draw(self, view: PokerView, wins: Spread) -> tuple[Keep, Spread]:
        """The hold most likely to win. Aggression adds a taste for the big hand."""
        draw = next(street.draw for street in view.structure.streets if street.draw)
        seen = set(_seen(view))
        unseen = [card for card in PACK if card not in seen]
        greed = 0.45 + 0.13 * self.traits.aggression
        worth = [
            win * (greed if least.category >= Category.STRAIGHT else 1)
            for win, least in zip(wins, GRADES, strict=True)
        ]
        keeps = sensible_keeps(view.me.known_cards, draw.most, draw.most_with_ace)
        draws = [(keep, outcomes(keep, unseen)) for keep in keeps]
        return max(draws, key=lambda draw: _mean(draw[1], worth))

    def _disguise(self, view: PokerView, keep: Keep, dice: Dice) -> Keep:
        """Stands pat on nothing, or keeps a kicker, to be taken for another hand."""
        hand, bluff = view.me.known_cards, self.traits.bluff
        category = GRADES[grade_hand(hand)].category
        if category is Category.HIGH_CARD and len(keep) < 4:
            can_be_bluffed = view.me.stack and all(
                seat.stack and seat.discards != () for seat in view.opponents
            )
            if can_be_bluffed and dice.chance(0.008 * bluff * self._timidity(view)):
                return tuple(hand)
        elif len(keep) < 4 and dice.chance(0.03 * bluff):
            return (*keep, next(card for card in hand if card not in keep))
        return keep

    def _outlook(self, view: PokerView, opinions: list[Spread]) -> Outlook:
        me, wins = view.me, _beats_all(opinions)
        to_draw = me.discards is None
        if to_draw:
            keep, mine = self._best_draw(view, wins)
            story = 2.0 if len(keep) == HAND_SIZE - 1 else 0.6
        else:
            mine = [0.0] * len(GRADES)
            mine[grade_hand(me.known_cards)] = 1.0
            story = {0: 12.0, 1: 1.6, 2: 1.3}.get(len(me.discards or ()), 0.8)
        calling = [
            calling_hands(seat, hands, self.traits.perception)
            for seat, hands in zip(view.opponents, opinions, strict=True)
        ]
        all_fold = prod(1 - sum(hands) for hands in calling)
        # An opponent is out of the way if they fold, or call with a worse hand.
        cleared = [[1 - sum(hands) * (1 - beat) for beat in beats(hands)] for hands in calling]
        takes_pot = _mean(mine, [prod(each) for each in zip(*cleared, strict=True)])
        win_if_called = (takes_pot - all_fold) / (1 - all_fold)
        return Outlook(_mean(mine, wins), win_if_called, all_fold, story, to_draw)

    def _timidity(self, view: PokerView) -> float:
        """1 when the opponent hardest to move folds as often as most people do."""
        folds = min(style(seat.habits, self.traits.perception).folds for seat in view.opponents)
        return (folds / USUAL.folds) ** 2


def _seen(view: PokerView) -> list[Card]:
    thrown = (card for seat in view.seats for card in seat.discards or () if card is not None)
    return list({*view.me.known_cards, *thrown})


def _beats_all(opinions: list[Spread]) -> Spread:
    return [prod(each) for each in zip(*map(beats, opinions), strict=True)]


def _mean(spread: Spread, values: Spread) -> float:
    return sum(chance * value for chance, value in zip(spread, values, strict=True))
