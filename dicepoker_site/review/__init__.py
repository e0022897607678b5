"""The review of a match, a person's progress over many, and a drill of their mistakes."""
