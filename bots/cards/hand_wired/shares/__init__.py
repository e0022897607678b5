"""The layers that work out the share of the pot that a hand is worth."""
