"""The layers that count the cards and read what they make."""
