"""Learning from dice poker: hints, the two reads, the review of a match, and the Lab."""
