"""Running a lesson's code in this process, to get at its variables."""

import ast

import matplotlib.pyplot as plt


def run_cell(source, namespace):
    """Like a notebook: returns the value of the last line, if that is an expression."""
    tree = ast.parse(source)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<cell>", "exec"), namespace)
    value = last and eval(compile(ast.Expression(last.value), "<cell>", "eval"), namespace)
    plt.close("all")
    return value
