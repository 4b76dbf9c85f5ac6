"""Stud: each opponent's range is a sample of hidden cards, dealt on to the end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.bots.evidence import evidence, stays, within_range
from parlour.bots.outlook import Matchup, Outlook, matchup, middle, outlook, story_so_far
from parlour.bots.temper import Temper
from parlour.core.cards import PACK
from parlour.core.dice import Dice
from parlour.games.poker import strength as s
from parlour.games.poker.ranking import Category, HandRank
from parlour.games.poker.views import PokerView, SeatView

_CARDS = 7
_LAST_STREET = 4
_GOOD_AS_A_DRAW = s.value_of(HandRank(Category.PAIR, (9,)))


class _Deal(NamedTuple):
    """As keys."""

    hole: int  # the first two cards
    rest: int  # those, and all still to come


def read_stud(view: PokerView, temper: Temper, dice: Dice) -> Outlook:
    me = view.me
    seen = {*view.board, *(card for seat in view.seats for card in seat.known_cards)}
    unseen = [s.KEYS[card] for card in PACK if card not in seen]
    samples = (2 if temper.calculating else 1) * max(32, 72 // len(view.opponents))
    key = s.key_of([*me.known_cards, *view.board])
    needs = _CARDS - len(me.known_cards) - len(view.board)
    ours = (
        [s.value(sum(cards, key)) for cards in _deals(unseen, needs, samples, dice)]
        if needs
        else [s.value(key)]
    )
    to_come = _CARDS - len(me.up) - len(view.board)
    theirs = [_Deal(sum(cards[:2]), sum(cards)) for cards in _deals(unseen, to_come, samples, dice)]
    drawing = needs > 0 and _worth(key, view.street) > s.value(key)
    return outlook(
        view,
        [1 / len(ours)] * len(ours),
        [_against(view, seat, theirs, ours, temper.perception) for seat in view.opponents],
        holding=s.name_for(s.value(key)) + " and a draw" * drawing,
        drawing=drawing,
        story=story_so_far(view, drawing),
        cards_to_come=needs > 0,
    )


def _deals(unseen: list[int], size: int, count: int, dice: Dice) -> Iterator[list[int]]:
    each_shuffle = len(unseen) // size
    for number in range(count):
        if number % each_shuffle == 0:
            dice.shuffle(unseen)
        start = number % each_shuffle * size
        yield unseen[start : start + size]


def _worth(key: int, street: int) -> int:
    """The hand's value, or a middling pair's if it is drawing well."""
    value = s.value(key)
    if value < _GOOD_AS_A_DRAW and street < _LAST_STREET:
        suited = s.longest_suit(key) >= min(3 + street, 4)
        if suited or (street and s.straight_outs(s.ranks_of(key)) > 1):
            return _GOOD_AS_A_DRAW
    return value


def _against(
    view: PokerView, seat: SeatView, deals: Sequence[_Deal], ours: list[int], perception: int
) -> Matchup:
    showing = s.key_of([*seat.up, *view.board])
    values, deals = zip(
        *sorted((s.value(showing + deal.rest), deal) for deal in deals), strict=True
    )
    standings = [(place + 0.5) / len(deals) for place in range(len(deals))]
    weights = [1.0] * len(deals)
    for street in range(view.street + 1):
        up, last = s.key_of(seat.up[: street + 1]), street == _LAST_STREET
        worth = values if last else [_worth(up + deal.hole, street) for deal in deals]
        rising = sorted(range(len(deals)), key=worth.__getitem__)
        in_range = within_range(standings, [weights[deal] for deal in rising])
        likely = evidence(view, seat, street, perception, standings, in_range)
        for deal, chance in zip(rising, likely, strict=True):
            weights[deal] *= chance
    calls = dict(zip(rising, stays(view, seat, perception, in_range), strict=True))
    likely_hand = f"{s.name_for(middle(values, weights))} by the end"
    return matchup(seat, values, weights, [calls[n] for n in range(len(deals))], ours, likely_hand)
