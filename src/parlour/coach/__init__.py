"""Hints, grades, review, drills and statistics, from only what the player could see."""
