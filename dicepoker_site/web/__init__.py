"""What every app needs from the web: sockets, live feeds, limits and downloads."""
