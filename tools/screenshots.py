"""Writes docs/screenshots/*.svg from the running app, with the tables that the tests use."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from stage import SMALL, TABLES, on_stage

FOLDER = Path(__file__).parent.parent / "docs/screenshots"
SHOTS = {
    "holdem-play": (140, 42),
    "draw-bet": SMALL,
    "blackjack-play": SMALL,
    "bingo-result": SMALL,
}


async def shoot(name, start, size):
    async with on_stage(start, size) as stage:
        svg = stage.app.export_screenshot(title="Parlour", simplify=True)
    # The picture should load nothing from the network.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas")
    (FOLDER / f"{name}.svg").write_text(svg, encoding="utf-8")


async def main():
    for name, size in SHOTS.items():
        await shoot(name, TABLES[name](), size)
    await shoot("lobby", None, SMALL)


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as os.environ["PARLOUR_HOME"]:
        asyncio.run(main())
