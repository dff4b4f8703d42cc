"""One person's ratings of one run as arrays, beside the model and the target. NaN is what is not there."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.playtest.analysis.intervals import Floats, mean_over
from game.playtest.ratings.played import Person, Stay
from game.playtest.ratings.rated_run import Felt, Rating, felt_floats

_LATE = 2 / 3
"""A rating is of an area's end if it comes after the last deed there, or after this share of the stay."""


def as_array(points: Iterable[Felt | None]) -> Floats:
    return np.array([felt_floats(point or (None, None)) for point in points], dtype=float).reshape(-1, 2)


class AreaEnds(NamedTuple):
    """A row for each area that was finished and rated, and a column for each axis."""

    areas: list[str]
    felt: Floats
    model: Floats
    target: Floats


def _at_the_end(stay: Stay, ratings: Sequence[Rating]) -> Rating | None:
    earliest = max(stay.came + 1, min(stay.last_deed, stay.came + _LATE * (stay.until - stay.came)))
    late = (it for it in reversed(ratings) if it.area == stay.area and earliest <= it.tick <= stay.until)
    return next(late, None) if stay.finished else None


def area_ends(person: Person) -> AreaEnds:
    """Of an unbounded trace, each row is the change over the area, and the felt one a share of its range."""
    ratings = [sample.rating for sample in person.rated.as_given]
    ends = [(stay, rating) for stay in person.played.stays if (rating := _at_the_end(stay, ratings))]
    felt, model = as_array(it.felt for _, it in ends), as_array(it.modelled for _, it in ends)
    target = as_array(stay.target for stay, _ in ends)
    if person.rated.unbounded:
        width = np.ptp(as_array(it.felt for it in ratings), axis=0)
        began, start = as_array([ratings[0].felt]), as_array([ratings[0].modelled])
        felt = np.diff(felt, axis=0, prepend=began) / np.where(width > 0, width, 1)
        model, target = np.diff(model, axis=0, prepend=start), np.diff(target, axis=0, prepend=start)
    return AreaEnds([stay.area for stay, _ in ends], felt, model, target)


class Closeness(NamedTuple):
    """How like the target or the model one person's ratings are."""

    distance: float
    shuffled: float
    """The distance that the same ratings would have on average, had they been given in any order."""
    correlation: float


def to_target(person: Person, ends: AreaEnds) -> Closeness:
    return _closeness(person, ends.felt, ends.target)


def to_model(person: Person) -> Closeness:
    rated = person.rated
    felt, model = as_array(it.felt for it in rated.ratings), as_array(it.modelled for it in rated.ratings)
    if rated.unbounded:
        return _closeness(person, np.diff(felt, axis=0), np.diff(model, axis=0))
    return _closeness(person, felt[rated.has_baseline :], model[rated.has_baseline :])


def _closeness(person: Person, felt: Floats, meant: Floats) -> Closeness:
    """A single rating has no shape. In a story of one area, its move from the baseline stands in for one."""
    rated, known = person.rated, ~np.isnan(felt - meant).all(1)
    felt, meant, one_area = felt[known], meant[known], len(person.outcome.areas) == 1
    if not len(felt):
        return Closeness(np.nan, np.nan, np.nan)
    if rated.unbounded:
        return Closeness(np.nan, np.nan, _cosine(felt, meant) if len(felt) > 1 or one_area else np.nan)
    distances = np.sqrt(np.nansum((felt[:, None] - meant[None]) ** 2, 2))
    shuffled = float(np.mean(distances)) if len(felt) > 1 else np.nan
    if len(felt) == 1 and one_area and rated.has_baseline:
        felt = np.vstack([as_array([rated.ratings[0].felt]), felt])
        meant = np.vstack([as_array([rated.ratings[0].modelled]), meant])
    correlation = _cosine(felt - mean_over(felt), meant - mean_over(meant))
    return Closeness(float(np.mean(np.diag(distances))), shuffled, correlation)


def _cosine(felt: Floats, meant: Floats) -> float:
    """0 for someone who never moved, and NaN if there was nothing to follow."""
    known = ~np.isnan(felt - meant)
    felt, meant = felt[known], meant[known]
    sizes = float(np.linalg.norm(felt)), float(np.linalg.norm(meant))
    if sizes[1] < 1e-4:
        return np.nan
    return float(felt @ meant) / (sizes[0] * sizes[1]) if sizes[0] > 1e-9 else 0.0
