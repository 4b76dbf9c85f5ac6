"""Kernels that share out the pot over every deal, or over a sample of them."""

from typing import NamedTuple

import numpy as np

from parlour.odds.kernel import Floats, Ints, inlined, kernel, roll
from parlour.odds.poker.tables import (
    NO_CARDS,
    RANK_KEYS,
    RANKS,
    SUIT_MASK,
    Tables,
    plain_value,
    value,
)

# The columns of a tally, for each player: sums over the deals.
SHARE, SHARE_SQUARED, WINS, TIES = range(4)

_CHOOSE = np.array(
    [
        [1, 0, 0, 0, 0, 0],
        [1, 1, 0, 0, 0, 0],
        [1, 2, 1, 0, 0, 0],
        [1, 3, 3, 1, 0, 0],
        [1, 4, 6, 4, 1, 0],
    ]
)
_SIZE = np.array([ranks.bit_count() for ranks in range(SUIT_MASK + 1)], np.uint8)


class Deal(NamedTuple):
    keys: Ints  # of every holding that each player may have, one player after another
    cards: Ints
    starts: Ints  # where each player's holdings start, and where the last end
    needs: Ints  # how many more cards each player gets
    board_key: int
    board_cards: int
    board_needs: int
    gone: int  # the board and the dead cards


@inlined
def _pay(values: Ints, deals: float, tally: Floats) -> None:
    best = winners = 0
    for player in range(len(values)):
        best = max(best, values[player])
    for player in range(len(values)):
        winners += values[player] == best
    for player in range(len(values)):
        share = (values[player] == best) / winners
        tally[player, SHARE] += deals * share
        tally[player, SHARE_SQUARED] += deals * share * share
        tally[player, WINS if winners == 1 else TIES] += deals * (values[player] == best)


@kernel
def sample(
    deal: Deal, pack: Ints, tables: Tables, state: np.uint64, trials: int, tally: Floats
) -> int:
    """Returns how many trials were played: fewer, if the ranges seldom fit together.

    `pack` is the key and the bit of each card that is not known to be out.
    """
    players = len(deal.needs)
    keys, cards, values = np.zeros((3, players), np.int64)
    played = 0
    for _ in range(50 * trials):
        used = clash = 0
        for player in range(players):
            first = deal.starts[player]
            state, pick = roll(state, deal.starts[player + 1] - first)
            keys[player], cards[player] = deal.keys[first + pick], deal.cards[first + pick]
            clash |= used & cards[player]
            used |= cards[player]
        if clash:  # everyone is dealt again, or the earlier players would be favoured
            continue
        board_key, board_cards = deal.board_key + NO_CARDS, deal.board_cards
        for player in range(-1, players):
            key = dealt = 0
            wanted = deal.needs[player] if player >= 0 else deal.board_needs
            while wanted:
                state, pick = roll(state, len(pack))
                bit = pack[np.uint64(pick), 1]
                if not used & bit:
                    key, dealt, used = key + pack[np.uint64(pick), 0], dealt | bit, used | bit
                    wanted -= 1
            if player < 0:
                board_key, board_cards = board_key + key, board_cards | dealt
            else:
                held = board_cards | cards[player] | dealt
                values[player] = value(board_key + keys[player] + key, held, tables)
        _pay(values, 1.0, tally)
        played += 1
        if played == trials:
            break
    return played


@kernel
def enumerate_all(deal: Deal, patterns: Ints, tables: Tables, tally: Floats) -> None:
    """Every way to give each player a holding, and every board. No player needs more cards."""
    players = len(deal.needs)
    keys, cards, values = np.zeros((3, players), np.int64)
    picks = deal.starts[:-1] - 1
    player, used = 0, deal.gone
    while player >= 0:
        picks[player] += 1
        pick = picks[player]
        if pick == deal.starts[player + 1]:
            picks[player] = deal.starts[player] - 1
            player -= 1
            used &= ~deal.cards[picks[player]] if player >= 0 else -1
        elif not used & deal.cards[pick]:
            keys[player] = deal.keys[pick] + deal.board_key
            cards[player] = deal.cards[pick] | deal.board_cards
            if player < players - 1:
                player, used = player + 1, used | deal.cards[pick]
            elif deal.board_needs:
                _all_boards(keys, cards, used | deal.cards[pick], patterns, tables, tally)
            else:
                for each in range(players):
                    values[each] = value(keys[each] + NO_CARDS, cards[each], tables)
                _pay(values, 1.0, tally)


@kernel
def _all_boards(  # noqa: C901 - three nested counts, which read best in one place
    keys: Ints, cards: Ints, used: int, patterns: Ints, tables: Tables, tally: Floats
) -> None:
    """Counts boards by their ranks, and takes apart only those that can make a flush.

    A pattern is its different ranks as `8 * rank + copies`, padded with 0. Five shared cards can
    give a flush in one suit at most, so the suits' cases do not overlap.
    """
    players = len(keys)
    plain, values = np.zeros((2, players), np.int64)
    left = np.zeros(RANKS, np.int64)
    needed = np.full(4, 5)  # the fewest new cards of a suit that give someone a flush
    for suit in range(4):
        for rank in range(RANKS):
            left[rank] += 1 - (used >> 16 * suit + rank & 1)
        for player in range(players):
            needed[suit] = min(needed[suit], 5 - _SIZE[cards[player] >> 16 * suit & SUIT_MASK])
    for pattern in patterns:
        key = ranks = 0
        boards = 1
        for group in pattern:
            key += RANK_KEYS[group >> 3] * (group & 7)
            ranks |= (group > 0) << (group >> 3)
            boards *= _CHOOSE[left[group >> 3], group & 7]
        if boards == 0:
            continue
        for player in range(players):
            plain[player] = plain_value(keys[player] + key, tables)
        for suit in range(4):
            free = ~(used >> 16 * suit) & SUIT_MASK
            choices = suited = ranks & free
            while _SIZE[choices] >= needed[suit]:
                if _SIZE[suited] >= needed[suit]:
                    ways = 1
                    for group in pattern:
                        rank = group >> 3
                        others = (group & 7) - (suited >> rank & (group > 0))
                        ways *= _CHOOSE[left[rank] - (free >> rank & 1), others]
                    for player in range(players):
                        flush = tables.flush[cards[player] >> 16 * suit & SUIT_MASK | suited]
                        values[player] = max(plain[player], flush)
                    _pay(values, ways, tally)
                    boards -= ways
                if suited == 0:
                    break
                suited = (suited - 1) & choices
        _pay(plain, boards, tally)
