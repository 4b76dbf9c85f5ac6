"""Going back: the costliest decisions of the last sitting, and any past hand."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import DecodeError

from parlour.coach.advice import adviser, correction, priced, spelt
from parlour.coach.grading import grade, recall
from parlour.coach.quiz import Ask, Puzzle, Quiz, Verdict, verdict
from parlour.core.actions import Action, Prompt
from parlour.core.english import counted
from parlour.core.errors import BadSetup
from parlour.core.game import Game
from parlour.core.money import money, signed
from parlour.core.players import Seat, name_key
from parlour.core.scene import Sentence
from parlour.store.journal import Journal, Moment

COSTLIEST = 5


def players(journal: Journal, name: Seat | None = None, game: Game | None = None) -> list[Moment]:
    """The latest moment of each person and game that fits, latest first."""
    return [
        moment
        for moment in journal.players()
        if (name is None or name_key(name) == name_key(moment.seat))
        and (game is None or game.name == moment.game)
    ]


def no_history(name: Seat | None = None, game: Game | None = None) -> str:
    what = f"{name} has" if name else "You have"
    return (
        f"{what} no history{f' at {game.name}' if game else ''} yet. Play a few hands first:"
        f" parlour play {game.name if game else 'blackjack'}"
    )


def review(journal: Journal, person: Seat, game: Game, most: int = COSTLIEST) -> Quiz:
    closing = ["Review stopped."]

    def puzzles() -> Iterator[Puzzle]:
        # Grading may show that a sitting was only bets, and then the one before it is the last.
        while True:
            sitting = journal.last_sitting(person, game.name)
            if not (ungraded := [number for number, cost in sitting if cost is None]):
                break
            grade(journal, map(journal.moment, ungraded))
        exact = not (game.coaching and game.coaching.estimates)
        mistakes = sorted([(cost, number) for number, cost in sitting if cost], reverse=True)
        closing[0] = f"{person} made {counted(len(sitting), 'decision')} in that sitting, " + (
            f"and {counted(len(mistakes), 'mistake')} cost"
            f" {priced(sum(cost for cost, _ in mistakes), exact)}. To practise: parlour drill"
            if mistakes
            else "and no mistakes."
        )
        for place, (_, number) in enumerate(mistakes[:most], 1):
            heading = f"Decision {place} of {len(mistakes[:most])}"
            yield _again(journal, game, journal.moment(number), heading)

    opening = f"{person}'s costliest decisions in the last sitting. What would you do now?"
    return Quiz(f"Review: {game.title}", puzzles(), opening, lambda: closing[0])


def _again(journal: Journal, game: Game, moment: Moment, heading: str) -> Puzzle:
    view, prompt, played = recall(journal, moment)
    if prompt is None or played is None:
        raise journal.damage()
    steps, _ = journal.round_up_to(moment)
    steps.pop(moment.step, None)  # how the cards then fell is no part of it
    judge = partial(_judge, game, view, prompt, played)
    ask = Ask(prompt, game.question(view, prompt), game.words, judge)
    story = _story(journal, game, list(steps.values()), moment.seat)
    return Puzzle(heading, game.scene(view), moment.seat, ask, story)


def _judge(game: Game, view: Any, prompt: Prompt, played: Action, action: Action) -> Verdict:
    coach = adviser(game)
    now, then = coach.mark(view, prompt, action), coach.mark(view, prompt, played)
    advice = coach.advise(view, prompt)
    before = f"You chose {spelt(played)} at the time, which cost {priced(then.cost, advice.exact)}."
    return verdict(now.habit is None, f"{before} Best: {advice.text(brief=True)}")


def recent_hands(journal: Journal, person: Seat, game: Game, most: int) -> dict[int, str]:
    """A line for each of the latest hands, by number."""
    results = list(enumerate(journal.results(person, game.name), 1))[-most:]
    return {n: f"Hand {n}: {signed(net)}, leaving {money(stack)}" for n, (_, net, stack) in results}


def past_hand(journal: Journal, person: Seat, game: Game, number: int | None) -> Quiz:
    """Hands are counted from the person's first at this game. None is the latest."""
    results = journal.results(person, game.name)
    number = len(results) if number is None else number
    if not 1 <= number <= len(results):
        finished = counted(len(results), "hand")
        raise BadSetup(f"There is no such hand: {person} has finished {finished} of {game.name}.")

    def pages() -> Iterator[Puzzle]:
        steps, moments = journal.round_up_to(journal.moment(results[number - 1][0]))
        for page, moment in enumerate(moments, 1):
            view, prompt, action = recall(journal, moment)
            told = [steps.pop(step) for step in list(steps) if step < moment.step + (not action)]
            remark = ""
            if prompt and action:
                fault = correction(game, view, prompt, action)
                remark = f"{moment.seat} chose {spelt(action)}. {fault}".strip()
            story = _story(journal, game, told, moment.seat)
            heading = f"Step {page} of {len(moments)}"
            yield Puzzle(heading, game.scene(view), moment.seat, None, story, remark)

    return Quiz(f"{game.title}: {person}'s hand {number}", pages())


def _story(journal: Journal, game: Game, steps: list[bytes], seat: Seat) -> list[Sentence]:
    try:
        events = [event for step in steps for event in game.read_events(step)]
    except DecodeError as error:
        raise journal.damage() from error
    return [game.sentence(event) for event in events if event.only in (None, seat)]
