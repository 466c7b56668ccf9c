"""The record of a learner's attempts, and how far through the course it shows them to be."""
