"""A lecture hall: joining by code, rounds, the console, the projector and the gradebook."""
