"""The manual's pictures, and the command that takes them."""
