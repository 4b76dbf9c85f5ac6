"""Simulations: many rounds, in seeded chunks, with error bars."""
