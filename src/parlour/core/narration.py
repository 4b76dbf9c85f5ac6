"""Sentences for the events that all games share."""

from parlour.core.english import listed
from parlour.core.events import Event, GameOver, RoundBegan, RoundEnded, WentBroke
from parlour.core.money import money, signed
from parlour.core.scene import Sentence, say


def common_sentence(event: Event, round_word: str = "Round") -> Sentence:
    match event:
        case RoundBegan(number):
            return say(f"{round_word} {number}", weight="heading")
        case RoundEnded(net, stacks):
            cash = (f"{seat} {money(stacks[seat])} ({signed(won)})" for seat, won in net.items())
            return say(f"Cash: {', '.join(cash)}.", weight="detail")
        case WentBroke(seat):
            return say(f"{seat} cannot afford another {round_word.lower()} and is out.")
        case GameOver(()):
            return say("The House wins. Game over.", weight="result")
        case GameOver(winners):
            return say(f"{listed(winners)} {agree(winners, 'win')} the game!", weight="result")
    raise TypeError(f"no sentence for {event!r}")


def agree(subjects: tuple[str, ...], verb: str) -> str:
    """`wins` for one name, `win` for several."""
    return verb + "s" * (len(subjects) == 1)
