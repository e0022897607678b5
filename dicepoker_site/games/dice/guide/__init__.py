"""The guided start: a few set hands that teach the game."""
