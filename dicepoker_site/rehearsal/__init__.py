"""Simulated players that use a site over real HTTP and WebSockets. Needs no Django."""
