"""Rules and mathematics. Nothing here knows Django, or any bot by name."""
