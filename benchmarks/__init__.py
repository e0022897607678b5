"""Measurements of speed and strength. Run one with `python -m benchmarks.NAME`."""
