"""Dice poker on the site: the table, hints, the review and the Lab."""
