"""Views and events as plain data for scripts: cards as text, and money in dollars."""

from functools import cache
from typing import Any, get_args, get_type_hints

from msgspec import Struct

from parlour.core.cards import Card
from parlour.core.money import MONEY, in_dollars


def jsonable(value: object, is_money: bool = False) -> Any:
    if isinstance(value, Struct):
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag else {}
        fields = _fields(type(value)).items()
        return tag | {name: jsonable(getattr(value, name), cents) for name, cents in fields}
    if isinstance(value, dict):
        return {key: jsonable(item, is_money) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(item, is_money) for item in value]
    if isinstance(value, Card):
        return value.text
    return in_dollars(value) if is_money and isinstance(value, int) else value


@cache
def _fields(kind: type[Struct]) -> dict[str, bool]:
    """Each field, and whether its numbers are cents."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: _holds_money(hints[name]) for name in kind.__struct_fields__}


def _holds_money(hint: object) -> bool:
    return any(part is MONEY or _holds_money(part) for part in get_args(hint))
