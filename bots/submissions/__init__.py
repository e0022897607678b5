"""Students' files: finding them, reading them, and playing them in isolation."""
