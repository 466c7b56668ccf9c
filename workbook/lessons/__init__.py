"""The lessons' Markdown sources, and the parser that reads them."""
