"""From the files that students handed in to the entries of a tournament."""
