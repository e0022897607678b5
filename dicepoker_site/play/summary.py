"""The chart of an ended match."""

from itertools import accumulate

from dicepoker_site.charts import Series, line_chart
from dicepoker_site.play.models import Match


def chips_chart(match: Match) -> str:
    results = match.dealt.order_by("number").values_list("chips", flat=True)
    running = list(accumulate((chips or 0 for chips in results), initial=0))
    return line_chart([Series("Chips", running)], "Your chips, hand by hand", x_label="Hands")
