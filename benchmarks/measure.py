"""What the benchmarks share: timing, and a line for each target."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

PARLOUR = str(Path(sys.executable).with_name("parlour"))
missed = []


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def report(what, figure, target=None, met=True):
    verdict = f"  target {target}{'' if met else '  MISSED'}" if target else ""
    print(f"{what:<58} {figure:>36}{verdict}", flush=True)
    if not met:
        missed.append(what)


def seconds_until(command, mark):
    """From starting the command, with a new data folder, until it prints the mark."""
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"PARLOUR_HOME": home}
        start = time.perf_counter()
        with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as p:
            if not any(mark in line for line in p.stdout):
                raise RuntimeError(f"{command} never printed {mark}")
            took = time.perf_counter() - start
            p.communicate()
    return took


def medians(runs, *timers):
    """Takes turns between the timers, so that a busy moment slows them all alike."""
    rounds = [[timer() for timer in timers] for _ in range(runs + 1)][1:]
    return [median(column) for column in zip(*rounds, strict=True)]
