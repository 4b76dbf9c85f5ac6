"""Where Parlour keeps things."""

import os
from pathlib import Path


def data_folder() -> Path:
    if home := os.environ.get("PARLOUR_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("parlour", appauthor=False)
