"""Write the fixtures that hold our UMAP and HDBSCAN to the originals.

Run it with umap-learn and scikit-learn installed. It overwrites
reference.json here and in ../../hdbscan/testdata.
"""

import json
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias
from unittest.mock import patch

import numpy as np
import numpy.typing as npt
from sklearn.cluster import HDBSCAN
from sklearn.datasets import make_blobs, make_moons
from sklearn.manifold import trustworthiness
from umap import UMAP

Points: TypeAlias = npt.NDArray[np.float64]
Fixture = dict[str, Any]

HERE = Path(__file__).resolve().parent
NEIGHBOURS = 10
EPOCHS = 200


def blobs(dimensions: int, spreads: list[float], seed: int) -> Points:
    """Return 120 points around as many centres as there are spreads."""
    points, _ = make_blobs(
        120, dimensions, centers=len(spreads), cluster_std=spreads,
        random_state=seed,
    )
    return np.asarray(points).round(3)


def layout(points: Points) -> Fixture:
    """Return umap-learn's graph, and the quality of five of its layouts."""
    fits = [
        UMAP(
            n_neighbors=NEIGHBOURS, min_dist=0, init="pca", n_epochs=EPOCHS,
            random_state=seed, n_jobs=1,
        ).fit(points)
        for seed in range(5)
    ]
    graph = fits[0].graph_.tocoo()
    return {
        "points": points.tolist(),
        "neighbours": NEIGHBOURS,
        "epochs": EPOCHS,
        "a": fits[0]._a,
        "b": fits[0]._b,
        "edges": [
            [int(i), int(j), round(float(weight), 4)]
            for i, j, weight in zip(graph.row, graph.col, graph.data)
            if i < j
        ],
        "layout": fits[0].embedding_.astype(float).round(4).tolist(),
        "trustworthiness": [
            trustworthiness(points, fit.embedding_, n_neighbors=NEIGHBOURS)
            for fit in fits
        ],
    }


# Links of equal length are common, and NumPy's default sort orders them by
# processor. A stable sort makes the labels the same everywhere.
@patch("numpy.argsort", partial(np.argsort, kind="stable"))
def clusterings(name: str, points: Points) -> Fixture:
    """Return scikit-learn's labels for some points under several options."""
    options = [(5, 0, 1), (5, 0, 2), (5, 0, 5), (10, 0, 3), (5, 25, 2)]
    return {
        "name": name,
        "points": points.tolist(),
        "runs": [
            {
                "minSize": least,
                "maxSize": most,
                "minSamples": samples,
                "labels": HDBSCAN(
                    min_cluster_size=least, max_cluster_size=most or None,
                    min_samples=samples, copy=True,
                ).fit_predict(points).tolist(),
            }
            for least, most, samples in options
        ],
    }


def write(path: Path, fixture: object) -> None:
    """Save a fixture as one line of JSON."""
    path.write_text(json.dumps(fixture, separators=(",", ":")) + "\n")


def main() -> None:
    """Write both fixtures."""
    write(HERE / "reference.json", layout(blobs(8, [2, 3, 4, 5], seed=1)))
    moons = make_moons(120, noise=0.08, random_state=2)[0].round(4)
    scatter = np.random.default_rng(3).random((120, 2)).round(4)
    write(HERE.parents[1] / "hdbscan/testdata/reference.json", [
        clusterings("blobs", blobs(3, [0.3, 1, 2, 3], seed=4)),
        clusterings("moons", moons),
        clusterings("scatter", scatter),
    ])


if __name__ == "__main__":
    main()
