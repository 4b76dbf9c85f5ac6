"""Runs a table: seats the players, plays the CPUs, and saves before anything is shown."""
