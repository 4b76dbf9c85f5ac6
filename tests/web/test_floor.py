"""The night's coordinator, with no sockets."""

import asyncio
import json
from contextlib import closing

import pytest

from parlour.core.dice import Dice, make_seed
from parlour.games import CATALOGUE, find_game
from parlour.host.night import Night
from parlour.host.party import Choice
from parlour.host.room import Room
from parlour.ui.web import chores
from parlour.ui.web import floor as floor_module
from parlour.ui.web import messages as m
from parlour.ui.web.client import Client
from parlour.ui.web.floor import Floor
from support import NAMES, any_move, typed


@pytest.fixture
def floor():
    with closing(Night(Room())) as night:
        yield Floor(night, "address")


def enter(floor, name=None):
    client = Client("guest", name) if name else Client("host")
    assert floor.admit(client)
    if name:
        floor.hear(client, m.Join(name))
    return client


def seen(floor, client):
    return json.loads(floor.frame(client))


def say(floor, client, answer):
    floor.hear(client, m.Move(seen(floor, client)["ask"]["id"], answer))
    assert not client.refusal


def start(floor, game, rule_set=None, **options):
    host, rule_set = enter(floor), rule_set or find_game(game).usual_rule_set
    floor.hear(host, m.Start(floor.night.party.tables, game, rule_set, options))
    assert not host.refusal
    return host


def stacks(floor):
    return {seat: cents // 100 for seat, cents in floor.night.table.standing().stacks.items()}


def test_whoever_joins_during_a_hand_waits_for_the_next(floor):
    _, bo = enter(floor, "Ann"), enter(floor, "Bo")
    start(floor, "holdem")
    cy = enter(floor, "Cy")
    assert not seen(floor, cy)["seated"]
    say(floor, bo, "fold")
    assert stacks(floor) == {"Ann": 1005, "Bo": 995, "Cy": 1000}


def test_an_all_in_player_who_drops_or_is_removed_keeps_their_claim(floor):
    ann, bo = enter(floor, "Ann"), enter(floor, "Bo")
    host = start(floor, "holdem")
    say(floor, bo, "all in")
    floor.leave(bo)
    floor.hear(host, m.Person("Bo", "remove"))
    floor._do_a_chore()
    say(floor, ann, "fold")
    assert [(line.name, line.net) for line in floor.night.ledger()] == [
        ("Bo", 1000),
        ("Ann", -1000),
    ]
    enter(floor, "BO")
    assert stacks(floor) == {"Ann": 990, "Bo": 1010}


def test_a_rebuy_starts_a_finished_table_again(floor):
    with floor.night.changing() as party:
        party.choice = Choice(seed=1)
    ann, bo = enter(floor, "Ann"), enter(floor, "Bo")
    host = start(floor, "holdem")
    floor.hear(host, m.Person("Ann", "rebuy"))
    assert "cannot pay" in seen(floor, host)["refusal"]
    say(floor, bo, "all in"), say(floor, ann, "call")
    loser = floor.night.ledger()[-1].name
    assert seen(floor, ann)["finished"]
    floor.hear(host, m.Person(loser, "rebuy")), floor.hear(host, m.Person(loser, "rebuy"))
    assert sorted(stacks(floor).values()) == [1000, 2000]
    assert (floor.night.ledger()[-1].net, floor.night.ledger()[-1].rebuys) == (-1000_00, 1)
    say(floor, ann, "deal")


def test_someone_who_does_not_bet_in_time_sits_out_and_the_round_is_dealt(floor):
    ann, bo = enter(floor, "Ann"), enter(floor, "Bo")
    floor.hear(start(floor, "blackjack"), m.Set(timer=30))
    assert floor._do_a_chore() is None
    say(floor, ann, "10")
    (chore,) = chores.chores(floor.night, {"Bo": floor.night.table.prompts()["Bo"]}, ["Bo"])
    floor._changed(chore.do())
    assert seen(floor, bo)["sitting_out"]
    assert floor.night.table.scene(None).dealer.hands


def test_claims_before_the_next_ball_share_the_prize(floor):
    guests = [enter(floor, name) for name in NAMES[:3]]
    host = start(floor, "bingo", "25", pattern="blackout")
    for _ in range(24):
        say(floor, host, "call")
    say(floor, guests[0], "claim")
    assert "Ann has not won: 1 to go." in str(seen(floor, guests[0])["log"])
    assert "not won" not in str(seen(floor, guests[1])["log"])
    say(floor, host, "call"), say(floor, guests[2], "claim"), say(floor, guests[0], "claim")
    say(floor, host, "call")
    assert {"Ann", "Cy"} <= {line.name for line in floor.night.ledger() if line.prizes}


def test_a_claim_after_the_next_ball_is_too_late(floor):
    ann, bo = enter(floor, "Ann"), enter(floor, "Bo")
    host = start(floor, "bingo", "25")
    for _ in range(24):
        say(floor, host, "call")
    late = seen(floor, bo)["ask"]["id"]
    say(floor, ann, "claim"), say(floor, host, "call")
    floor.hear(bo, m.Move(late, "claim"))
    assert floor.night.table.standing().winners == ("Ann",)


def test_onlookers_past_the_limit_do_not_keep_a_guest_out(floor, monkeypatch):
    monkeypatch.setattr(floor_module, "MOST_ONLOOKERS", 2)
    enter(floor, "Ann")
    assert [floor.admit(Client("tv")) for _ in range(3)] == [True, True, False]
    assert floor.admit(Client("guest", "Ann"))


async def test_a_slow_client_delays_nobody_and_then_gets_only_the_latest(floor):
    class Socket:
        def __init__(self, stuck):
            self.sent, self.free = [], asyncio.Event()
            stuck or self.free.set()

        async def send_text(self, text):
            self.sent.append(json.loads(text))
            await self.free.wait()

    ann, bo, host = enter(floor, "Ann"), enter(floor, "Bo"), start(floor, "bingo", "90")
    slow, quick = Socket(stuck=True), Socket(stuck=False)
    feeds = [asyncio.create_task(c.feed(s, floor.frame)) for c, s in ((ann, slow), (bo, quick))]
    for _ in range(10):
        await asyncio.sleep(0.001)
        say(floor, host, "call")
    slow.free.set()
    await asyncio.sleep(0.01)
    assert (len(slow.sent), len(quick.sent)) == (2, 11)
    assert slow.sent[-1]["scene"]["flashboard"] == quick.sent[-1]["scene"]["flashboard"]
    [feed.cancel() for feed in feeds]


@pytest.mark.parametrize("game", CATALOGUE)
@pytest.mark.parametrize("seed", range(2))
def test_a_disorderly_night_keeps_its_books(game, seed, monkeypatch):
    """Guests come, go, rest and rebuy at any moment, and the host is restarted."""
    monkeypatch.setattr(chores, "CPU_PAUSE", 0)
    dice, floor = Dice(make_seed(seed)), Floor(Night(Room()), "")
    host, guests = Client("host"), {name: Client("guest", name) for name in NAMES}
    for _ in range(400):
        night, name, roll = floor.night, dice.choice(NAMES), dice.below(100)
        prompts = night.table.prompts() if night.table else {}
        if roll < 8:
            floor.hear(guests[name], m.Join(name))
        elif roll < 20:
            do = dice.choice(["remove", "rebuy", "rebuy", "sit out", "deal in", "deal in"])
            floor.hear(host, m.Person(dice.choice([name, *night.party.names()]), do))
        elif roll < 22:
            floor.hear(host, m.Cpu("cast"))
        elif roll < 23:
            night.close()
            floor = Floor(Night(Room()), "")
        elif roll < 24 or not night.table:
            floor.hear(host, m.Start(night.party.tables, game, find_game(game).usual_rule_set))
        elif prompts and roll < 80:
            prompt = dice.choice(list(prompts.values()))
            ask = f"{night.party.tables}.{prompt.id}"
            floor.hear(guests.get(prompt.seat, host), m.Move(ask, typed(any_move(prompt, dice))))
        else:
            floor._do_a_chore()
        assert not seen(floor, host)["problem"]
        assert seen(floor, guests[name])["me"] in (name, None)
        if find_game(game).private_hands:
            assert sum(line.net for line in floor.night.ledger()) == 0
    floor.night.close()


def test_the_duel_passes_to_the_next_player(floor):
    ann, bo = enter(floor, "Ann"), enter(floor, "Bo")
    host = start(floor, "duel")
    floor.hear(ann, m.Rest(True))
    say(floor, ann, "stand")
    say(floor, bo, "deal")
    assert seen(floor, host)["scene"]["places"][0]["name"] == "Bo"


def test_a_person_takes_a_cpus_seat_at_a_full_table(floor):
    enter(floor, "Ann")
    floor.night.seat_cpus(["cast"] * 6)
    start(floor, "blackjack")
    assert seen(floor, enter(floor, "Late"))["seated"]
    assert len(stacks(floor)) == 7


def test_a_claim_counts_in_the_ledger_at_once_and_a_latecomer_has_no_card(floor):
    ann, host = enter(floor, "Ann"), start(floor, "bingo", "25")
    for _ in range(24):
        say(floor, host, "call")
    assert "ask" not in seen(floor, enter(floor, "Late"))
    say(floor, ann, "claim")
    floor.hear(host, m.End())
    assert [line.name for line in floor.night.ledger() if line.prizes] == ["Ann"]


def test_only_cpus_give_tells_at_a_game_night(floor):
    ann, _ = enter(floor, "Ann"), enter(floor, "Bo")
    floor.night.seat_cpus(["cast"])
    start(floor, "holdem")
    places = seen(floor, ann)["scene"]["places"]
    assert [bool(place["tell"] or place["reading"]) for place in places] == [False, False, True]


def test_the_broke_give_way_at_a_full_table_and_a_rebuy_counts_when_it_is_made(floor):
    with floor.night.changing() as party:
        party.choice = Choice(seed=1)
    guests = {name: enter(floor, name) for name in NAMES[:7]}
    host = start(floor, "draw", stacks="500,10,500,500,500,500")
    while floor.night.table.in_round:
        prompt = floor.night.table.prompt()
        say(floor, guests[prompt.seat], prompt.verbs[0].replace("discard", "keep"))
    assert list(stacks(floor)) == ["Ann", *NAMES[2:7]]
    floor.hear(host, m.Person("Bo", "rebuy"))
    assert floor.night.party.ledger["Bo"].rebuys == 0
    floor.hear(guests["Ann"], m.Rest(True))
    assert (stacks(floor)["Bo"], floor.night.party.ledger["Bo"].rebuys) == (500, 1)
