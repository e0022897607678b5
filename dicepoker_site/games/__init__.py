"""One package for each game: its table, its own pages, and what it tells the other apps."""
