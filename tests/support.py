"""Helpers for driving tables without a front end."""

from collections import defaultdict

from parlour.bots.roster import bot_for
from parlour.core.actions import Action
from parlour.core.cards import parse_cards
from parlour.core.dice import Dice
from parlour.games import find_game
from parlour.host.request import Request
from parlour.ui.plain.answers import parse_answer

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


class Sitting:
    """A table, every event so far, and a way to answer in words."""

    def __init__(self, game, people=1, deck="", rules=None, bots=None, seed=1, **options):
        self.game = find_game(game)
        options = {key: str(value) for key, value in options.items()}
        request = Request(self.game, NAMES[:people], bots, rules, options, seed, parse_cards(deck))
        self.events = []
        self.table = self.game.table.open(request.setup(), self.events)

    @property
    def prompt(self):
        return next(iter(self.table.prompts().values()), None)

    @property
    def stacks(self):
        return [cents / 100 for cents in self.table.stacks().values()]

    def apply(self, action):
        events = self.table.apply(self.prompt.seat, action)
        self.events += events
        return events

    def say(self, answers):
        for answer in answers.split(";"):
            self.apply(parse_answer(answer, self.prompt, self.game.words))
        return self

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def any_move(prompt, dice):
    """A move inside the ranges that the prompt offers, leaning to their ends."""
    option = dice.choice(prompt.options)
    if option.takes == "cards":
        count = option.least + dice.below(option.most - option.least + 1)
        cards = list(option.among[1:] if count == 4 else option.among)  # an ace is shown first
        dice.shuffle(cards)
        return Action(option.verb, cards=tuple(cards[:count]))
    if option.takes is None or option.optional:
        return Action(option.verb)
    steps = (option.most - option.least) // option.step
    step = dice.choice([0, 0, 0, steps, dice.below(steps + 1), dice.below(min(steps, 30) + 1)])
    return Action(option.verb, option.least + step * option.step)


def arena(bots, hands, seed=1, watch=lambda view, action: None, **setup):
    """Plays CPUs against each other, with stacks reset each hand. Returns what each won."""
    sitting = Sitting("draw", people=0, bots=bots, seed=seed, **setup)
    table, results = sitting.table, defaultdict(list)
    players = {player.name: player for player in table.setup.players}
    stack = table.setup.rules.stack
    for _ in range(hands):
        while table.round.phase != "over":
            prompt = sitting.prompt
            dice = Dice(table.setup.seed, "bot", prompt.seat, prompt.id)
            view = table.view(prompt.seat)
            action = bot_for(players[prompt.seat]).act(view, prompt, dice)
            watch(view, action)
            table.apply(prompt.seat, action)
        for contender in table.round.contenders:
            results[contender.seat].append((contender.stack - stack) / 100)
            contender.stack = stack
        table.winners = None
        sitting.apply(Action("deal"))
    return [results[name] for name in players]
