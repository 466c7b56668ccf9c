"""From checked arrays to each model's numbers, the comparisons, and the remarks that they call for."""
