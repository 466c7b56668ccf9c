"""The checker of coding exercises. `judging` gives the verdict, and the other modules serve it."""
