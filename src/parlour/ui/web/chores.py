"""What happens at a table when nobody taps: CPU turns, the turn timer and automatic calls."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from parlour.core.actions import Action, Prompt
from parlour.core.events import Event
from parlour.core.players import Seat
from parlour.host.night import Night

CPU_PAUSE = 0.9
# After a claim, the next ball waits at least this long for anyone else who has won.
TIME_TO_CLAIM = 12
LAST_CHANCE = 10  # for each turn of someone who sat out in the middle of a round


@dataclass(frozen=True)
class Chore:
    key: Hashable  # its wait begins when this is first seen
    wait: float
    do: Callable[[], list[Event]]
    timed: Seat | None = None  # whose clock it is


def chores(night: Night, prompts: Mapping[Seat, Prompt], here: Collection[str]) -> Iterator[Chore]:
    """`here` has the secrets of the seats with a page open."""
    table, party = night.table, night.party
    if table is None or party.paused or not table.in_round:
        return
    if caller := table.game.caller:
        if party.pace:
            prompt, claims = prompts[caller], len(table.scene(None).result)
            call = partial(table.answer, prompt, Action(prompt.verbs[0]))
            wait = max(party.pace, TIME_TO_CLAIM * bool(claims))
            yield Chore((party.tables, prompt.id, claims), wait, call)
        return
    if turn := table.cpu_turn():
        yield Chore((party.tables, turn.prompt), CPU_PAUSE, table.play_cpu)
    secrets = {guest.name: secret for secret, guest in party.guests.items()}
    for seat, prompt in prompts.items():
        secret, limit = secrets.get(seat), party.timer
        if secret is None:
            yield Chore((party.tables, prompt, 0), 0, partial(night.time_out, prompt))
            continue
        if party.guests[secret].sitting_out:
            limit = min(limit or LAST_CHANCE, LAST_CHANCE)
        if limit:
            time_out = partial(night.time_out, prompt, gone=secret not in here)
            yield Chore((party.tables, prompt, limit), limit, time_out, seat)
