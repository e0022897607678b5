"""Kuhn and Leduc poker on the site."""
