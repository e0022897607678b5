"""The address at which phones reach a class, and whether they have."""
