"""Round the card tables: the lobby, practice help, the replayer and hand histories."""
