"""Learning from a dice match: hints, the two reads, and how the bot played."""
