"""Kuhn and Leduc pairings, and how their turns and hands reach a submission."""
