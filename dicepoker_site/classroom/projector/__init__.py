"""The projector: totals of a class, and the five screens that show them."""
