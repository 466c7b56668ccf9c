"""From a file, a DataFrame or arrays to checked arrays.

`sources` makes a `Table` of the input, and `predictions` works out what its columns mean.
"""
