"""Card formats in a tournament: their codec for isolated functions, and who sits where."""
