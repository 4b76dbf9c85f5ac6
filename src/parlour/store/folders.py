"""Where Parlour keeps things."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path("parlour", appauthor=False)


def settings_folder() -> Path:
    return _chosen_home() or platformdirs.user_config_path("parlour", appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get("PARLOUR_HOME")
    return Path(home).expanduser().absolute() if home else None
