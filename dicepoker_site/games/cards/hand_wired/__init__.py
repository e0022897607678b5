"""Watching the hand-wired network think: about a played decision, or about any cards."""
