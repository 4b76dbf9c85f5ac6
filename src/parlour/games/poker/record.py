"""Counts of how a seat played, as poker players reckon them."""

from collections import Counter

from msgspec import Struct

from parlour.core.players import Seat
from parlour.games.poker.views import PokerView

# Each is counted with its chances, under `f"{name} chances"`. A bet of 62% goes under `62`.
Counts = Counter[str]


class Tendencies(Struct, frozen=True):
    """None where it never came up."""

    vpip: float | None  # hands with a call or raise on the first street, of those with a decision
    pfr: float | None  # the same, with a raise
    three_bet: float | None  # re-raises, when facing exactly one raise
    aggression_factor: float | None  # bets and raises for each call, on later streets
    cbet: float | None  # second-street bets by the last raiser, when nobody had bet
    wtsd: float | None  # showdowns, of second streets seen
    median_bet: float | None  # a later street's first bet, as a share of the pot


def count_hand(view: PokerView) -> Counts:
    """For the viewer of a finished hand."""
    moves, seat = view.moves, view.seat
    counts: Counts = Counter()

    def note(name: str, happened: bool) -> None:
        counts[name] += happened
        counts[f"{name} chances"] += 1

    opening = [move for move in moves if move.street == 0]
    mine = [move.verb for move in opening if move.seat == seat and move.verb != "bring in"]
    if mine:
        note("vpip", bool({"call", "bet", "raise"} & {*mine}))
        note("pfr", bool({"bet", "raise"} & {*mine}))
    raisers: list[Seat] = []
    for move in opening:
        if move.seat == seat and len(raisers) == 1 and not (move.all_in and move.verb == "call"):
            note("three_bet", move.verb == "raise")
        raisers += [move.seat] * (move.verb in ("bet", "raise"))
    for move in moves[len(opening) :]:
        if move.seat != seat:
            continue
        counts["attacks"] += move.verb in ("bet", "raise")
        counts["attacks chances"] += move.verb == "call"
        if move.verb == "bet":
            counts[str(round(100 * move.added / move.pot))] += 1
        if move.street == 1 and raisers[-1:] == [seat] and not move.owed:
            note("cbet", move.verb == "bet")
    if view.street and "fold" not in mine:
        note("wtsd", view.me.live and bool(view.opponents))
    return counts


def tendencies(counts: Counts) -> Tendencies:
    def rate(name: str) -> float | None:
        chances = counts[f"{name} chances"]
        return counts[name] / chances if chances else None

    sizes = sorted((int(size), n) for size, n in counts.items() if size.isdigit())
    half, median = (sum(n for _, n in sizes) + 1) // 2, None
    for size, n in sizes:
        if half > 0:
            median, half = size / 100, half - n
    rates = map(rate, ("vpip", "pfr", "three_bet", "attacks", "cbet", "wtsd"))
    return Tendencies(*rates, median)  # type: ignore[call-arg]
