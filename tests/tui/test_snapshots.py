"""Each table as text. After a change that is meant, run with UPDATE_SNAPSHOTS=1 and look."""

import os
from pathlib import Path

import pytest

from stage import LARGE, SMALL, TABLES, on_stage


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "140x45"])
@pytest.mark.parametrize("table", TABLES)
async def test_table(table, size):
    path = Path(__file__).parent / f"snapshots/{table}-{size[0]}x{size[1]}.txt"
    async with on_stage(TABLES[table](), size) as stage:
        if os.environ.get("UPDATE_SNAPSHOTS"):
            path.write_text(stage.text, encoding="utf-8")
        assert stage.text == path.read_text(encoding="utf-8")
