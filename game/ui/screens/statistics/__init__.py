"""The statistics: totals and a chart, the past games, and the feats."""
