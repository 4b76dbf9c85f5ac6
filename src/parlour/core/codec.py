"""Tables and events as JSON, for saving."""

from typing import TypeVar

import msgspec

from parlour.core.cards import Card

T = TypeVar("T")


def _write_card(card: object) -> str:
    if not isinstance(card, Card):
        raise NotImplementedError(type(card))
    return card.text


def _read_card(kind: type, text: object) -> Card:
    if kind is not Card or not isinstance(text, str):
        raise TypeError(f"{text!r} is not a {kind.__name__}")
    return Card.parse(text)


encode = msgspec.json.Encoder(enc_hook=_write_card).encode


def decode(data: bytes, kind: type[T]) -> T:
    """Raises `msgspec.DecodeError` unless the data has the shape of `kind`."""
    return msgspec.json.decode(data, type=kind, dec_hook=_read_card)
