import json
from pathlib import Path

REFERENCE = json.loads((Path(__file__).parents[2] / "data/cards-reference.json").read_text())
