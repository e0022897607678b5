"""What the games with exact values show at a practice table: a hint, and the bot's read."""
