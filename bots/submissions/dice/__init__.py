"""Dice in a tournament: its contest, its strategy CSV, and its codec for isolated functions."""
