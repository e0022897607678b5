"""People ranked against each bot, from running totals."""
