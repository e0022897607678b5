"""What the modelers of all games share: Bayes' rule, the bank, and the form of a read."""
