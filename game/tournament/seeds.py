"""Seeds that repeat on every machine, and that do not give each other away."""

import hashlib
import json
import secrets

# Too many to search during a tournament, yet exact as a JSON number in every language.
_SECRET_BITS = 53


def secret_seed() -> int:
    """A run's seed. Whoever can guess it can work out every deal."""
    return secrets.randbits(_SECRET_BITS)


def derive_seed(seed: int, *labels: str) -> int:
    """A one-way hash: the result says nothing about `seed`, or about other labels' seeds."""
    digest = hashlib.sha256(json.dumps([seed, *labels]).encode()).digest()
    return int.from_bytes(digest[:16])
