"""One hand of poker, played street by street as its structure says."""

from typing import Literal

from msgspec import Struct

from parlour.core.actions import Action, Option
from parlour.core.cards import Card, Face
from parlour.core.deck import Deck
from parlour.core.dice import Dice
from parlour.core.errors import IllegalAction
from parlour.core.events import Event
from parlour.games.poker import events as ev
from parlour.games.poker.betting import Betting
from parlour.games.poker.contender import Contender
from parlour.games.poker.pots import pots, split
from parlour.games.poker.ranking import in_order, rank_hand
from parlour.games.poker.structure import Draw, Street, Structure
from parlour.games.poker.tells import give_tells

_KEEP = Option("keep")


class Round(Struct):
    structure: Structure
    contenders: list[Contender]  # from the lead round to the button
    deck: Deck
    seed: bytes  # for tells, and for shuffling discards
    betting: Betting
    phase: Literal["drawing", "betting", "over"] = "betting"
    turn: int = 0
    board: list[Card] = []
    muck: list[Card] = []
    moves: list[ev.Acted] = []
    reads: list[ev.Read] = []
    wins: list[ev.PotWon] = []

    @classmethod
    def begin(
        cls,
        structure: Structure,
        contenders: list[Contender],
        deck: Deck,
        seed: bytes,
        events: list[Event],
    ) -> "Round":
        hand = cls(structure, contenders, deck, seed, _betting(structure, 0))
        hand._deal_street(hand._post_forced_bets(events), events)
        return hand

    @property
    def street(self) -> Street:
        return self.structure.streets[self.betting.street]

    @property
    def actor(self) -> Contender:
        return self.contenders[self.turn]

    @property
    def live(self) -> list[Contender]:
        return [seat for seat in self.contenders if not seat.folded]

    @property
    def showdown(self) -> bool:
        return self.phase == "over" and len(self.live) > 1

    def options(self) -> tuple[Option, ...]:
        if self.phase == "betting":
            return self.betting.options(self.actor, self.contenders)
        cards = tuple(self.actor.cards)
        return Option("discard", "cards", 1, _most_discards(self._draw, cards), among=cards), _KEEP

    def why_not(self, verb: str) -> str | None:
        if self.phase == "betting":
            return self.betting.why_not(verb, self.actor, self.contenders)
        return "It is time to draw."

    def play(self, action: Action, events: list[Event]) -> None:
        if self.phase == "drawing":
            self._exchange(action.cards, events)
            self._next_drawer(self.turn + 1, events)
        else:
            self.moves.append(self.betting.act(self.actor, action, self.contenders))
            events.append(self.moves[-1])
            self._next_bettor(self.turn + 1, events)

    def _post_forced_bets(self, events: list[Event]) -> int:
        """Returns who acts first."""
        ante, blinds = self.structure.ante, self.structure.blinds
        if ante:
            for seat in self.contenders:
                seat.paid = min(ante, seat.stack)
                seat.stack -= seat.paid
            events.append(ev.Anted(ante, self.contenders[0].seat))
        if not blinds:
            return 0
        # Heads-up, the button has the small blind.
        heads_up = len(self.contenders) == 2
        for seat, blind in zip(self.contenders[:: -1 if heads_up else 1], blinds, strict=False):
            events.append(ev.PostedBlind(seat.seat, seat.stake(blind)))
        self.betting.post_big_blind(max(blinds))
        return 1 if heads_up else len(blinds)

    def _deal_street(self, opener: int, events: list[Event]) -> None:
        street, live = self.street, self.live
        if street.down:
            dealt = [self.deck.deal() for _ in range(street.down * len(live))]
            for place, seat in enumerate(live):
                cards = in_order(dealt[place :: len(live)])
                seat.cards = in_order(seat.cards + cards) if seat.cards else cards
                events.append(ev.Dealt(seat.seat, tuple(cards), only=seat.seat))
        if street.board:
            self.board += [self.deck.deal() for _ in range(street.board)]
            events.append(ev.BoardDealt(street.name, tuple(self.board[-street.board :])))
        if street.draw:
            self._next_drawer(0, events)
        else:
            self._open_betting(opener, events)

    @property
    def _draw(self) -> Draw:
        assert self.street.draw is not None
        return self.street.draw

    def _next_drawer(self, start: int, events: list[Event]) -> None:
        for turn in range(start, len(self.contenders)):
            if not self.contenders[turn].folded:
                self.phase, self.turn = "drawing", turn
                return
        self._open_betting(0, events)

    def _exchange(self, thrown: tuple[Card, ...], events: list[Event]) -> None:
        seat, draw = self.actor, self._draw
        kept = [card for card in seat.cards if card not in thrown]
        if len(thrown) > _most_discards(draw, tuple(kept)):
            raise IllegalAction(f"You can discard more than {draw.most} only if you keep an ace.")
        seat.discards = tuple(in_order(thrown))
        events.append(
            ev.Discarded(seat.seat, seat.discards if draw.face_up else (None,) * len(thrown))
        )
        if not thrown:
            return
        drawn = []
        for _ in thrown:
            if not self.deck:
                self.deck.shuffle_in(self.muck, Dice(self.seed, "discards", self.turn))
                self.muck = []
                events.append(ev.DiscardsShuffled())
            drawn.append(self.deck.deal())
        self.muck += seat.discards
        seat.cards = in_order(kept + drawn)
        name = rank_hand(seat.cards).name
        events.append(ev.Drew(seat.seat, tuple(in_order(drawn)), name, only=seat.seat))

    def _open_betting(self, opener: int, events: list[Event]) -> None:
        street = self.betting.street
        if (strong := self.street.tell_from) is not None:
            dice = Dice(self.seed, "tells", street)
            tells = give_tells(self.live, self.board, strong, street, dice)
            self.reads += [event for event in tells if isinstance(event, ev.Read)]
            events += tells
        self.phase = "betting"
        self._next_bettor(opener, events)

    def _next_bettor(self, start: int, events: list[Event]) -> None:
        contested = len(self.live) > 1
        if contested and self.street.bet:
            turn = self.betting.next_to_act(self.contenders, start)
            if turn is not None:
                self.turn = turn
                return
        self._gather_wagers(events)
        street = self.betting.street + 1
        if contested and street < len(self.structure.streets):
            self.betting = _betting(self.structure, street)
            self._deal_street(0, events)
        else:
            self._pay(events)

    def _gather_wagers(self, events: list[Event]) -> None:
        *_, second, first = sorted(self.contenders, key=lambda seat: seat.wager)
        if uncalled := first.wager - second.wager:
            first.stake(-uncalled)
            events.append(ev.Returned(first.seat, uncalled))
        for seat in self.contenders:
            seat.paid += seat.wager
            seat.wager, seat.acted_at = 0, None

    def _pay(self, events: list[Event]) -> None:
        self.phase = "over"
        live = {seat.seat: seat for seat in self.live}
        ranks = {}
        if self.showdown:
            ranks = {name: rank_hand(seat.cards + self.board) for name, seat in live.items()}
            events += [ev.Showed(n, tuple(live[n].cards), rank.name) for n, rank in ranks.items()]
        for pot in pots(self.contenders):
            if len(pot.eligible) == 1:
                won = ev.PotWon(pot.name, {pot.eligible[0]: pot.amount}, None)
            else:
                best = max(ranks[name] for name in pot.eligible)
                winners = [name for name in pot.eligible if ranks[name] == best]
                alike = sum(ranks[name].name == best.name for name in pot.eligible)
                shares = split(pot.amount, winners)
                won = ev.PotWon(pot.name, shares, best.name, on_kicker=alike > len(winners))
            for name, share in won.shares.items():
                live[name].stack += share
            self.wins.append(won)
        events += self.wins


def _betting(structure: Structure, street: int) -> Betting:
    return Betting(street, structure.fixed_limit, structure.cap, structure.streets[street].bet)


def _most_discards(draw: Draw, cards: tuple[Card, ...]) -> int:
    return draw.most_with_ace if any(card.face is Face.ACE for card in cards) else draw.most
