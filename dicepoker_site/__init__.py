"""The Django site and the command line."""
