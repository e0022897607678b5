"""Solve Kuhn poker by counterfactual regret minimization (CFR), and write the table solved.csv.

It needs nothing but Python. The method is from Zinkevich, Johanson, Bowling and Piccione,
"Regret Minimization in Games with Incomplete Information" (2007).
"""

from collections import Counter
from itertools import permutations
from pathlib import Path

ITERATIONS = 10_000
CARDS = "JQK"
# The actions that are legal after each history: f is fold, c check or call, and r bet.
LEGAL = {"": "cr", "c": "cr", "r": "fc", "cr": "fc"}
SITUATIONS = {f"{card}:{history}": LEGAL[history] for history in LEGAL for card in CARDS}

# Both are by (situation, action).
regret = Counter()  # how much more the action would have won than what we played
played = Counter()  # how often we have played it


def in_proportion(weights, situation):
    """Each action's share of the positive weights, or equal shares if there are none."""
    positive = {action: max(weights[situation, action], 0) for action in SITUATIONS[situation]}
    total = sum(positive.values())
    return {action: weight / total if total else 0.5 for action, weight in positive.items()}


def payoff(cards, history):
    """What the first seat wins in a finished hand."""
    if history.endswith("f"):
        return 1 if history == "rf" else -1
    stake = 2 if "r" in history else 1
    return stake if CARDS.index(cards[0]) > CARDS.index(cards[1]) else -stake


def walk(strategy, cards, history="", reach=(1, 1)):
    """What the first seat wins from here on. `reach` is each seat's chance of playing to here."""
    if history not in LEGAL:
        return payoff(cards, history)
    seat = len(history) % 2
    situation = f"{cards[seat]}:{history}"
    chances = strategy[situation]
    values = {}
    for action, chance in chances.items():
        onward = list(reach)
        onward[seat] *= chance
        values[action] = walk(strategy, cards, history + action, onward)
    value = sum(chances[action] * values[action] for action in chances)
    sign = 1 if seat == 0 else -1
    for action, chance in chances.items():
        # A regret counts as often as the opponent brings us here.
        regret[situation, action] += reach[1 - seat] * sign * (values[action] - value)
        played[situation, action] += reach[seat] * chance
    return value


for _ in range(ITERATIONS):
    # Do more of what we regret not having done.
    strategy = {situation: in_proportion(regret, situation) for situation in SITUATIONS}
    for cards in permutations(CARDS, 2):
        walk(strategy, cards)

# The latest strategy keeps circling. It is the average of them all that settles down.
lines = ["situation,fold,call,raise"]
for situation in SITUATIONS:
    average = in_proportion(played, situation)
    lines.append(",".join([situation, *(f"{average.get(action, 0):.3f}" for action in "fcr")]))
Path("solved.csv").write_text("\n".join(lines) + "\n")
print("Wrote solved.csv")
