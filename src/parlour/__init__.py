"""Parlour: a play-money card room."""
