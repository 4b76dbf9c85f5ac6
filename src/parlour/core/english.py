"""Small pieces of English for messages."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """The text with anything that could steer a terminal written as an escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """A person's text, made short and safe to repeat in a message."""
    more = "..." if len(text) > _LONGEST_QUOTE else ""
    return f'"{printable(text[:_LONGEST_QUOTE])}{more}"'


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with a space before it, that offers the nearest spelling if one is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1)
    return f" Did you mean {nearest[0]}?" if nearest else ""
