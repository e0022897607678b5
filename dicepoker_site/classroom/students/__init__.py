"""The pages on a student's phone."""
