"""Dice poker in a lecture hall."""
