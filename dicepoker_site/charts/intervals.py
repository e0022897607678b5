from django.utils.html import format_html
from django.utils.safestring import SafeString

from dicepoker_site.charts.scales import Scale
from game.statistics import Estimate


def interval_bar(estimate: Estimate, scale: Scale) -> SafeString:
    """A mean and its interval, for a table's cell. The numbers belong in the cell beside it."""
    return format_html(
        '<svg class="interval" aria-hidden="true">'
        '<line class="zero" x1="{0}%" x2="{0}%" y2="100%"/>'
        '<line class="range" x1="{1}%" x2="{2}%" y1="50%" y2="50%"/>'
        '<circle cx="{3}%" cy="50%" r=".3em"/></svg>',
        *map(scale.percent, (0, estimate.low, estimate.high, estimate.mean)),
    )
