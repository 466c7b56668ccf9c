"""Functions of labels and scores that never end."""

import itertools
import sys
import time
from contextlib import suppress
from time import sleep

import numpy as np


def printing(y, s):
    i = 0
    while i < len(y):
        print("at", i, "x" * 1000)
        print("at", i, file=sys.stderr)


def appending_to_an_array(y, s):
    found = np.array([])
    while len(y):
        found = np.append(found, s)


def growing_the_list_it_walks(y, s):
    scores = list(s)
    for score in scores:
        scores.append(score / 2)


def hoarding_arrays(y, s):
    found = []
    while True:
        found.append(np.ones(100_000))


def doubling_a_list(y, s):
    scores = list(s)
    while scores:
        scores += scores


def doubling_an_array(y, s):
    while len(s):
        s = np.concatenate([s, s])


def counting_with_scikit_learn(y, s):
    from sklearn.metrics import confusion_matrix

    threshold = 0
    while threshold < 1:
        confusion_matrix(y, s >= threshold)


def sleeping(y, s):
    while True:
        time.sleep(0.1)


def sleeping_and_deaf(y, s):
    while True:
        try:  # noqa: SIM105
            sleep(0.1)
        except:  # noqa: E722
            pass


def deaf(y, s):
    while True:
        try:
            share = sum(label for label in y) / len(y)
            share += 1
        except:  # noqa: E722
            share = 0


def deaf_twice_over(y, s):
    errors = []
    while True:
        try:
            while True:
                with suppress(BaseException):
                    deaf(y, s)
        except BaseException as error:
            errors.append(error)


def retrying(y, s):
    try:
        while True:
            pass
    except:  # noqa: E722
        return retrying(y, s)


def in_a_helper(y, s):
    return printing(y, s)


def branching(y, s, depth=60):
    return depth and branching(y, s, depth - 1) + branching(y, s, depth - 1)


def on_one_line(y, s):
    while True: pass  # noqa: E701  # fmt: skip


def yielding(y, s):
    while True:
        yield s[0]


def summing_a_generator(y, s):
    return sum(score for score in itertools.cycle(s))


def returning_a_counter(y, s):
    return itertools.count()
