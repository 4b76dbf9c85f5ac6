"""Odds, charts and simulations, written out for people."""
