"""What a table reports. Each game adds its own kinds."""

import re
from types import ModuleType

from msgspec import Struct

from parlour.core.money import Cents
from parlour.core.players import Seat


def _snake_case(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, kw_only=True, tag_field="event", tag=_snake_case):
    only: Seat | None = None  # the one seat that may know; None tells everybody


class RoundBegan(Event, frozen=True):
    number: int


class RoundEnded(Event, frozen=True):
    net: dict[Seat, Cents]  # what each seat that played won or lost
    stacks: dict[Seat, Cents]


class WentBroke(Event, frozen=True):
    seat: Seat


class PrizeWon(Event, frozen=True):
    """In a game that is not played for money."""

    prize: str
    winners: tuple[Seat, ...]


class Reseated(Event, frozen=True):
    joined: tuple[Seat, ...]
    left: tuple[Seat, ...]
    rebought: tuple[Seat, ...]


class GameOver(Event, frozen=True):
    winners: tuple[Seat, ...]


def event_kinds(*modules: ModuleType) -> tuple[type[Event], ...]:
    """The kinds above, and those that the modules define or import."""
    names = [globals(), *map(vars, modules)]
    found = (kind for space in names for kind in space.values() if isinstance(kind, type))
    return tuple(dict.fromkeys(k for k in found if issubclass(k, Event) and k is not Event))
