from bots.dice import BOTS
from bots.dice.leaks import largest_leaks
from bots.dice.marking import DiceMarking
from bots.registry import GameSpec
from bots.strategy_tables import Grid, StrategyTables
from bots.submissions.dice.blind_spots import BLIND_SPOTS, answer_rates
from bots.submissions.dice.contest import DiceContest
from bots.submissions.dice.strategy_csv import read_table, starter_table
from game.dice import BETS, DICE, Seat, Strategy, exploitability, value
from game.dice.strategy import SHAPE


def grids(strategy: Strategy) -> list[Grid]:
    """One for each seat, with the six on top."""
    return [
        Grid(caption, "die (down) and bet (across)", DICE[::-1], BETS, strategy[seat].T[::-1])
        for seat, caption in ((Seat.SB, "Bets as small blind"), (Seat.BB, "Calls as big blind"))
    ]


def grid_at(strategy: Strategy, bet: int) -> Grid:
    """Both seats at one bet."""
    return Grid(f"At a bet of {bet}", "die", ("Bets", "Calls"), DICE, strategy[:, BETS.index(bet)])


def as_text(strategy: Strategy) -> tuple[str, str]:
    """Both seats side by side, with a row for each bet."""
    dice = "".join(f"{die:>5}" for die in DICE)
    heading = f"{'':7}{'As SB, bets with a':<34}As BB, calls with a\nBet{dice}    {dice}"
    rows = []
    for index, bet in enumerate(BETS):
        sb, bb = ("".join(f"{100 * p:5.0f}" for p in strategy[seat, index]) for seat in Seat)
        rows.append(f"{bet:>3}{sb}    {bb}")
    return heading, "\n".join(rows)


SPECS = [
    GameSpec(
        "dice",
        "Dice poker",
        BOTS,
        DiceContest,
        default_hands=2_000_000,
        strategies=StrategyTables(
            SHAPE,
            read_table,
            value,
            exploitability,
            largest_leaks,
            grids,
            as_text,
            starter=starter_table,
            blind_spots=BLIND_SPOTS,
            answer_rates=answer_rates,
        ),
        takes_submissions=True,
        marking=DiceMarking(),
        starter="bots.submissions.dice",
        # One that plays any die, one that plays almost none, and one that cannot be beaten.
        check_against=("random", "rock", "equilibrium"),
    )
]
