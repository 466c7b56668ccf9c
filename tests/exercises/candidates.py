"""Solutions as candidates write them, right and wrong. None is a copy of the exercises' own code."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import groupby

import numpy as np
import pandas as pd
from scipy.stats import ks_2samp, mannwhitneyu, rankdata
from sklearn import metrics


def matrix_by_add_at(y, p, k):
    matrix = np.zeros((k, k), dtype=int)
    np.add.at(matrix, (y, p), 1)
    return matrix


def matrix_by_one_hot(y, p, k):
    return (np.eye(k)[y].T @ np.eye(k)[p]).tolist()


def matrix_by_loop(y, p, k):
    matrix = [[0] * k for _ in range(k)]
    for i, j in zip(y, p, strict=True):
        matrix[i][j] += 1
    return matrix


def matrix_by_class_loop(y, p, k):
    return [np.bincount(p[y == i], minlength=k) for i in range(k)]


def prf_by_counter(y, p):
    count = Counter(zip(y.tolist(), p.tolist(), strict=True))
    tp, fp, fn = count[1, 1], count[0, 1], count[1, 0]
    return [Fraction(a, b or 1) for a, b in ((tp, tp + fp), (tp, tp + fn), (2 * tp, 2 * tp + fp + fn))]


def prf_with_epsilon(y, p):
    precision, recall = (y @ p) / (p.sum() + 1e-12), (y @ p) / (y.sum() + 1e-12)
    return precision, recall, 2 * precision * recall / (precision + recall + 1e-12)


def prf_unguarded(y, p):
    tp = int(y @ p)
    precision, recall = tp / int(p.sum()), tp / int(y.sum())
    return precision, recall, 2 * precision * recall / (precision + recall)


def steps(y, s):
    """Each distinct score from the highest down, with TP and FP so far."""
    tp = fp = 0
    for score, group in groupby(sorted(zip(s, y, strict=True), reverse=True), key=lambda pair: pair[0]):
        for _, label in group:
            tp, fp = tp + label, fp + 1 - label
        yield score, tp, fp


def roc_by_groups(y, s):
    p = sum(y)
    points = [(0, 0)] + [(fp / (len(y) - p), tp / p) for _, tp, fp in steps(y, s)]
    return tuple(zip(*points, strict=True))


def roc_by_masks(y, s):
    cuts = [np.inf, *np.unique(s)[::-1]]
    return [[(s[y == side] >= t).mean() for t in cuts] for side in (0, 1)]


def roc_row_by_row(y, s):
    y = y[np.argsort(s)[::-1]]
    return np.r_[0, np.cumsum(1 - y)] / (1 - y).sum(), np.r_[0, np.cumsum(y)] / y.sum()


def auc_by_loops(y, s):
    wins = pairs = 0
    for i in range(len(y)):
        for j in range(len(y)):
            if y[i] == 1 and y[j] == 0:
                pairs += 1
                wins += 1 if s[i] > s[j] else 0.5 if s[i] == s[j] else 0
    return wins / pairs


def auc_by_broadcast(y, s):
    return (np.sign(s[y == 1][:, None] - s[y == 0]).mean() + 1) / 2


def auc_by_broadcast_of_floats(y, s):
    y, s = np.asarray(y, dtype=int), np.asarray(s, dtype=float)
    above, below = s[y == 1][:, None], s[y == 0]
    return (np.count_nonzero(above > below) + np.count_nonzero(above >= below)) / 2 / above.size / below.size


def auc_by_masks_of_floats(y, s):
    s = s.astype(float)
    negative = s[y == 0]
    return np.mean([((negative < x).mean() + (negative <= x).mean()) / 2 for x in s[y == 1]])


def from_ranks(y, ranks):
    p = int(sum(y))
    return (sum(rank for rank, label in zip(ranks, y, strict=True) if label) - p * (p + 1) / 2) / (
        p * (len(y) - p)
    )


def auc_by_index(y, s):
    ordered = sorted(s)
    return from_ranks(y, [ordered.index(x) + (ordered.count(x) + 1) / 2 for x in s])


def auc_by_scipy(y, s):
    return from_ranks(y, rankdata(s))


def auc_by_pandas(y, s):
    return from_ranks(y, pd.Series(s).rank())


def auc_by_unique(y, s):
    _, group, sizes = np.unique(s, return_inverse=True, return_counts=True)
    return from_ranks(y, (sizes.cumsum() - (sizes - 1) / 2)[group])


def auc_by_dictionary(y, s):
    places = defaultdict(list)
    for place, x in enumerate(sorted(s), 1):
        places[x].append(place)
    return from_ranks(y, [np.mean(places[x]) for x in s])


def auc_by_searching_each(y, s):
    negative = np.sort(s[y == 0])
    total = 0
    for x in s[np.isin(y, [1])]:
        total += np.searchsorted(negative, x) + np.searchsorted(negative, x, "right")
    return total / 2 / len(negative) / y.sum()


def merge_sorted(items):
    if len(items) < 2:
        return items
    left, right = merge_sorted(items[: len(items) // 2]), merge_sorted(items[len(items) // 2 :])
    merged, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


def auc_by_merge_sort(y, s):
    ordered = merge_sorted(list(s))
    return from_ranks(y, [(bisect_left(ordered, x) + bisect_right(ordered, x) + 1) / 2 for x in s])


def auc_by_buckets(y, s):
    return from_ranks(y, rankdata(np.round(s, 2)))


def auc_by_sorted_pairs(y, s):
    return from_ranks([label for _, label in sorted(zip(s, y, strict=True))], range(1, len(y) + 1))


def auc_from_zero_ignoring_ties(y, s):
    return from_ranks([label for _, label in sorted(zip(s, y, strict=True))], range(len(y)))


def ap_per_positive(y, s):
    return np.mean([y[s >= x].mean() for x in s[y == 1]])


def ap_row_by_row(y, s):
    y = y[np.argsort(s)[::-1]]
    return (y * y.cumsum() / np.arange(1, len(y) + 1)).sum() / y.sum()


def f1s_by_loop(y, p):
    scores = [2 * sum((y == c) & (p == c)) / (sum(y == c) + sum(p == c)) for c in {*y, *p}]
    return [sum(scores) / len(scores), np.mean(y == p)]


def f1s_over_predicted(y, p):
    return np.mean([2 * sum((y == c) & (p == c)) / (sum(y == c) + sum(p == c)) for c in set(p)]), np.mean(
        y == p
    )


def ks_highest_threshold(y, s):
    p = sum(y)
    return max(
        (abs(Fraction(int(tp), int(p)) - Fraction(int(fp), int(len(y) - p))), t) for t, tp, fp in steps(y, s)
    )


def ks_summing_each_time(y, s):
    return max((abs(tp / sum(y) - fp / (len(y) - sum(y))), t) for t, tp, fp in steps(y, s))


def gauc_by_dictionary(users, y, s):
    rows = defaultdict(list)
    for i, user in enumerate(users):
        rows[user].append(i)
    kept = [own for own in rows.values() if len(set(y[own])) == 2]
    return np.average([auc_by_loops(y[own], s[own]) for own in kept], weights=list(map(len, kept)))


def gauc_half_for_one_class(users, y, s):
    own = [users == user for user in users]
    return np.mean([auc_by_loops(y[rows], s[rows]) if len(set(y[rows])) == 2 else 0.5 for rows in own])


def top_k_hopeful(y, s, k):
    return sum(label for _, label in sorted(zip(s, y, strict=True), reverse=True)[:k]) / k


def top_k_gloomy(y, s, k):
    return sum(label for _, label in sorted(zip(-s, y, strict=True))[:k]) / k


def top_k_expected(y, s, k):
    chance = [np.clip((k - (s > x).sum()) / (s == x).sum(), 0, 1) for x in s]
    return y @ chance / k


def best_f1_lowest(y, s):
    p = y.sum()
    return -max((Fraction(int(tp), int(tp + fp + p)), -t) for t, tp, fp in steps(y, s))[1]


def best_f1_between_scores(y, s):
    return best_f1_lowest(y, s) - 1e-7


def best_f1_by_masks(y, s):
    return max(set(s), key=lambda t: y[s >= t].sum() / ((s >= t).sum() + y.sum()))


def best_f1_by_prefix_sums(y, s):
    order, p = np.argsort(-s), y.sum()
    y, s = y[order], s[order]
    ends = [i for i in range(len(s)) if i + 1 == len(s) or s[i] != s[i + 1]]
    return s[max(ends, key=lambda i: y[: i + 1].sum() / (i + 1 + p))]


def best_f1_on_a_grid(y, s):
    return max(np.linspace(0.05, 0.95, 19), key=lambda t: y[s >= t].sum() / ((s >= t).sum() + y.sum()))


def best_f1_strictly_above(y, s):
    return max(sorted(set(s), reverse=True), key=lambda t: y[s > t].sum() / ((s > t).sum() + y.sum()))


def sql_mean_ranks():
    return """
    select (sum(r) - count(*) * (count(*) + 1) / 2.0)
           / (count(*) * (select count(*) from predictions where label = 0))
    from (select label, avg(place) over (partition by score) as r
          from (select *, row_number() over (order by score) as place from predictions))
    where label = 1;  -- a closing semicolon is fine
    """


def sql_join():
    return """SELECT AVG((a.score > b.score) + (a.score >= b.score)) / 2
              FROM predictions a JOIN predictions b ON a.label > b.label"""


def sql_subquery():
    return """SELECT AVG((SELECT AVG((a.score > score) + (a.score >= score)) / 2
                          FROM predictions WHERE NOT label))
              FROM predictions a WHERE label"""


def sql_row_number():
    return """SELECT 1.0 * SUM(label * below) / SUM(label) / SUM(1 - label)
              FROM (SELECT label, SUM(1 - label) OVER (ORDER BY score, 1 - label) AS below
                    FROM predictions)"""


def errors_by_comparing(y, p):
    return int(sum(p > y)), int(sum(p < y))


def split_by_lists(y):
    train = [i for i in range(len(y)) if i % 3]
    return train + [i for i in train if y[i]], list(range(0, len(y), 3))


def roc_by_zip(y, s):
    points = [(0, 0)] + [(fp / (len(y) - p), tp / p) for p in [y.sum()] for _, tp, fp in steps(y, s)]
    return zip(*points, strict=True)


def roc_by_generators(y, s):
    counts = [(0, 0, 0), *steps(y, s)]
    _, p, n = counts[-1]
    return (fp / n for _, _, fp in counts), (tp / p for _, tp, _ in counts)


def roc_as_one_array(y, s):
    return np.array(roc_by_groups(y, s))


def roc_by_pandas(y, s):
    counts = pd.DataFrame({"fp": 1 - y, "tp": y}).groupby(-s).sum().cumsum()
    return [pd.concat([pd.Series([0]), rate / rate.max()]) for rate in (counts.fp, counts.tp)]


def roc_skipping_seen_scores(y, s):
    seen = []
    for score in np.asarray(s, dtype=float):
        if score not in seen:
            seen.append(score)
    cuts = [np.inf, *np.sort(seen)[::-1]]
    return [1 - np.searchsorted(np.sort(s[y == side]), cuts) / (y == side).sum() for side in (0, 1)]


def prf_as_dictionary_values(y, p):
    return dict(zip("prf", prf_by_counter(y, p), strict=True)).values()


def prf_by_yielding(y, p):
    yield from prf_by_counter(y, p)


def auc_by_index_of_floats(y, s):
    return auc_by_index(y, np.asarray(s, dtype=float).tolist())


def auc_by_lengths_of_floats(y, s):
    s = np.asarray(s, dtype=float)
    negative = s[y == 0]
    wins = sum(len(negative[negative < x]) + len(negative[negative <= x]) for x in s[y == 1])
    return wins / 2 / len(negative) / y.sum()


def auc_by_while_loops(y, s):
    order, ranks, i = np.argsort(s), np.zeros(len(s)), 0
    while i < np.size(s):
        j = i
        while j + 1 < len(s) and s[order[j + 1]] == s[order[i]]:
            j += 1
        ranks[order[i : j + 1]] = np.mean(np.arange(i, j + 1)) + 1
        i = j + 1
    return from_ranks(y, ranks)


def auc_by_mann_whitney(y, s):
    return mannwhitneyu(s[y == 1], s[y == 0]).statistic / y.sum() / (1 - y).sum()


def auc_by_scikit_learn(y, s):
    from sklearn.metrics import roc_auc_score

    return roc_auc_score(y, s)


def auc_without_negative_scores(y, s):
    return auc_by_unique(y[s >= 0], s[s >= 0])


def auc_on_a_grid(y, s):
    cuts = [np.inf, *np.linspace(1, 0, 101)]
    fpr, tpr = ([(s[y == side] >= t).mean() for t in cuts] for side in (0, 1))
    return np.trapezoid(tpr, fpr)


def ap_on_a_grid(y, s):
    picks = [y[s >= t] for t in np.linspace(1, 0, 101) if (s >= t).any()]
    return np.diff([0, *map(sum, picks)]) @ [pick.mean() for pick in picks] / y.sum()


def ks_by_roc_curve(y, s):
    fpr, tpr, thresholds = metrics.roc_curve(y, s)
    gaps = np.abs(tpr - fpr)
    return gaps.max(), thresholds[gaps.argmax()]


def ks_from_infinity(y, s):
    p, n = y.sum(), (1 - y).sum()
    return max([(0, np.inf)] + [(abs(tp / p - fp / n), t) for t, tp, fp in steps(y, s)])


def ks_by_scipy(y, s):
    found = ks_2samp(s[y == 1], s[y == 0])
    return found.statistic, np.nextafter(found.statistic_location, np.inf)


def best_f1_flagging_all(y, s):
    threshold = best_f1_lowest(y, s)
    return -np.inf if threshold == s.min() else threshold


def best_f1_by_prefix_sums_of_floats(y, s):
    return best_f1_by_prefix_sums(np.asarray(y, dtype=float), np.asarray(s, dtype=float))


def best_f1_by_scikit_learn(y, s):
    return max(np.unique(s), key=lambda t: metrics.f1_score(y, s >= t))


def auc_by_listing_pairs(ups, rights, tie=0.5):
    spam, normal = ([-i for i, count in enumerate(each) for _ in range(count)] for each in (ups, rights))
    wins = 0
    for a in spam:
        for b in normal:
            wins += 1 if a > b else tie if a == b else 0
    return wins / len(spam) / len(normal)


def auc_by_pairs_of_scores(ups, rights):
    rows = range(len(ups))
    wins = sum(ups[i] * rights[j] * (1 if i < j else 0.5) for i in rows for j in rows if i <= j)
    return wins / sum(ups) / sum(rights)
