"""What a person would see of a folder of saves. Shared with tools/save_fixture.py."""

from contextlib import closing

from parlour.coach.stats import report
from parlour.core.actions import Action
from parlour.host.night import Night
from parlour.host.request import Request

_QUIET = ("keep", "check", "stand", "decline", "fold", "call", "deal")


def play_on(host, moves):
    for _ in range(moves):
        while host.play_cpu():
            pass
        if prompt := host.prompt():
            verb = next((verb for verb in _QUIET if prompt.option(verb)), None)
            host.answer(prompt, Action(verb) if verb else Action("bet", prompt.options[0].least))
        while host.play_cpu():
            pass


def hosts(room):
    for saved in room.saved_games():
        with closing(room.sit_down(Request(saved.game, list(saved.stacks)))) as host:
            yield host
    with closing(Night(room)) as night:
        yield night.table


def _table(host):
    scene = host.scene(host.prompt().seat)
    hands = [hand for place in scene.places for hand in place.hands]
    facts = [
        *(f"{seat} {stack}" for seat, stack in host.standing().stacks.items()),
        *(card.text for hand in hands for card in hand.cards if card),
        *map(str, scene.flashboard.calls if scene.flashboard else ()),
        *host.prompt().verbs,
    ]
    return ", ".join(facts)


def seen(room):
    found = report(room.journal())
    return {
        "tables": {f"{host.people[0]}, {host.game.name}": _table(host) for host in hosts(room)},
        "history": [f"{s.name}, {s.game}: {s.hands} {s.net} {s.decisions}" for s in found.games],
        "drills": [f"{d.name}, {d.topic}: {d.asked} {d.right} {d.to_learn}" for d in found.drills],
    }
