"""The review of a match, in any game that gives the values of its decisions."""
