"""Start-up, CPU thinking time and memory in line mode."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from measure import PARLOUR, medians, missed, percentile, report, seconds_until

from parlour.core.actions import Action
from parlour.games import find_game
from parlour.host.request import Request
from parlour.host.room import Room

BASELINE = [sys.executable, "-c", "import typer, rich.console, msgspec, sqlite3; print('done')"]
FIRST_QUESTIONS = {
    "": b"What will you play?",
    "play blackjack --name Ann": b"What is your bet?",
    "play duel --name Ann --seed 1": b"Ann, you have",
    "play draw --name Ann": b"Which cards",
    "play bingo --name Ann": b"Call a number",
}


def start_up():
    timers = [partial(seconds_until, [PARLOUR, *a.split()], m) for a, m in FIRST_QUESTIONS.items()]
    baseline, *times = medians(15, partial(seconds_until, BASELINE, b"done"), *timers)
    for args, took in zip(FIRST_QUESTIONS, times, strict=True):
        figure = f"{took * 1000:.0f} ms, {took / baseline:.2f} x {baseline * 1000:.0f} ms"
        report(f"First question: parlour {args}", figure, "2 x", took <= 2 * baseline)


def cpu_turns(rules):
    """Each is timed from its view being built to its move being saved."""
    times = []
    with tempfile.TemporaryDirectory() as home:
        for seed in range(40):
            request = Request(find_game("draw"), ["Ann"], ["cast"] * 5, rules, seed=seed, new=True)
            with closing(Room(Path(home)).sit_down(request)) as host:
                for _ in range(100):
                    start = time.perf_counter()
                    if host.play_cpu():
                        times.append(time.perf_counter() - start)
                    elif prompt := host.prompt():
                        verb = next(
                            v for v in ("keep", "check", "fold", "deal") if prompt.option(v)
                        )
                        host.answer(prompt, Action(verb))
    slow = percentile(times, 0.99) * 1000
    what = f"CPU turn at six-handed {rules}, 99th percentile of {len(times)}"
    report(what, f"{slow:.1f} ms", "50 ms", slow <= 50)


def memory():
    import resource

    args = ["play", "draw", "--name", "Ann", "--bots", "5", "--rules", "club", "--seed", "1"]
    with tempfile.TemporaryDirectory() as home:
        played = subprocess.run(
            [PARLOUR, *args, "--set", "stack=1000000"],
            input=b"keep\ncheck\ncall\ndeal\n" * 600,
            env=os.environ | {"PARLOUR_HOME": home},
            capture_output=True,
            check=True,
        )
    unit = 2**20 if sys.platform == "darwin" else 2**10
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / unit
    hands = played.stdout.count(b"Everyone antes")
    report(
        f"Peak memory over {hands} hands of six-handed club", f"{peak:.0f} MB", "80 MB", peak < 80
    )


if __name__ == "__main__":
    if os.name == "posix":
        memory()
    start_up()
    cpu_turns("home")
    cpu_turns("club")
    sys.exit(bool(missed))
