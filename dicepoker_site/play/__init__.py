"""Matches between a person and bots: dealing, acting, saving and showing them."""
