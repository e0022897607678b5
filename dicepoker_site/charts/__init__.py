"""Charts as SVG and HTML, for pages and offline reports. They need no Django settings.

static/charts/charts.css gives them their size and colors.
"""

from dicepoker_site.charts.heat import heat_class, heat_maps
from dicepoker_site.charts.intervals import interval_bar
from dicepoker_site.charts.lines import Series, line_chart, sparkline
from dicepoker_site.charts.scales import Scale

__all__ = ["Scale", "Series", "heat_class", "heat_maps", "interval_bar", "line_chart", "sparkline"]
