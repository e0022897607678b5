"""People: guests, accounts and nicknames."""
