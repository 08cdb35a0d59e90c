"""Reads each table with pandas, places its rows at the given centroids, and describes the clusters."""

import json
import sys

import numpy as np
import pandas as pd
from sklearn.metrics import pairwise_distances_argmin_min, silhouette_samples
from sklearn.preprocessing import StandardScaler


def describe(path, reading, columns, centroids):
    table = pd.read_csv(path, **reading).rename(columns=lambda name: " ".join(name.split()))
    table = table.dropna(subset=columns)
    points = StandardScaler().fit_transform(table[columns])
    labels, distances = pairwise_distances_argmin_min(points, np.array(centroids))
    numbers = table.select_dtypes("number").dropna(axis=1, how="all")
    groups = numbers.groupby(labels)
    between = (groups.count() * (groups.mean() - numbers.mean()) ** 2).sum()
    total = ((numbers - numbers.mean()) ** 2).sum()
    silhouettes = pd.Series(silhouette_samples(points, labels))
    texts = [name for name in table if name not in numbers and 0 < table[name].nunique() <= 20]
    return {
        "labels": labels.tolist(),
        "explained": 1 - (distances**2).sum() / (points**2).sum(),
        "silhouettes": [silhouettes.mean(), *silhouettes.groupby(labels).mean()],
        "numbers": {
            name: {
                "means": groups.mean()[name].tolist(),
                "deviations": groups.std()[name].tolist(),
                "explained": between[name] / total[name],
            }
            for name in numbers
            if total[name] > 0 and groups.count()[name].min() > 1
        },
        "counts": {name: pd.crosstab(table[name].fillna(""), labels).T.to_dict("list") for name in texts},
    }


json.dump([describe(**case) for case in json.load(sys.stdin)], sys.stdout)
