"""A challenge is an ended match whose deals other people can play too."""
