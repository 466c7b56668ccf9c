"""The upload form of lesson 12."""
