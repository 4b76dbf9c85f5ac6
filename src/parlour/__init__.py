"""A play-money card room. `parlour.api` is public, and every other module is private."""
