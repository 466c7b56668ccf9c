"""Python for the site's coding exercises: fetching Pyodide and NumPy, and packing them with the checker."""
