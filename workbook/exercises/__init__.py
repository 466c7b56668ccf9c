"""The exercises, interview questions and generated problems, and how an answer is marked.

It needs NumPy alone, and no widgets, so that it can run in a browser too.
"""
