"""Card poker on the site: the lobby, the table, practice help and the replayer."""
