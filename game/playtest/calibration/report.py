"""A calibration as text and as JSON. `fitted` is None if there were too few players to make one."""

from collections.abc import Sequence

from game.affect.plane import Point, miss
from game.playtest.calibration.fit import MIN_PLAYERS, MIN_RATERS, MIN_USES, Calibration, Estimate, raters_of
from game.playtest.ratings.agreement import Agreement
from game.playtest.ratings.rated_run import RatedRun
from game.playtest.report.table import Table, Value, as_text, columns, counted

_ENOUGH = f"{MIN_USES} times by {MIN_RATERS} players"


def verdict(fitted: Calibration | None, rated_runs: Sequence[RatedRun]) -> str:
    if fitted is None:
        return (
            f"Too little data: there are ratings by {counted(len(raters_of(rated_runs)), 'player')}, and it "
            f"takes {MIN_PLAYERS} to fit to some and test on others. Gather more with: play --ask action"
        )
    if not any(estimate.supported for estimate in fitted.estimates):
        return f"Too little data: no rule was met {_ENOUGH}. Have more people play the same seed and arc."
    if not fitted.proposals:
        return "These ratings give no reason to change any delta."
    changes = counted(len(fitted.proposals), "change")
    if not fitted.helps:
        return f"Too little data to trust: the {changes} found did not lower the error on held-out players."
    clear = sum(estimate.clear for estimate in fitted.proposals)
    errors = f"from {fitted.before.adjusted:.2f} to {fitted.after.adjusted:.2f}"
    return f"{changes} ({clear} clear) would take the error on held-out players {errors}."


def in_words(fitted: Calibration | None, rated_runs: Sequence[RatedRun]) -> str:
    blocks = [verdict(fitted, rated_runs)]
    if fitted is None:
        return blocks[0]
    if fitted.proposals:
        largest_first = sorted(fitted.proposals, key=lambda each: -miss(each.old, each.new))
        head = columns(
            "Rule, Met:count, Players:count, Now:number, Proposed:number, Margin:number, Change is"
        )
        blocks += [
            as_text(Table(head, [_row(estimate) for estimate in largest_first])),
            "Pairs are (valence, arousal). The margin is 95%; a change is clear if it is larger than that."
            + "\nA dash is an axis that too few people rated, which stays as it is."
            * any(len(estimate.axes) < 2 for estimate in fitted.proposals),
        ]
    head = columns(
        "Held-out players, Error:number, Error of changes:number, "
        "Valence agreement:signed, Arousal agreement:signed"
    )
    blocks.append(as_text(Table(head, [_scores("before", fitted.before), _scores("after", fitted.after)])))
    ratings, players = counted(fitted.before.ratings, "rating"), counted(len(raters_of(rated_runs)), "player")
    blocks.append(f"From {ratings} by {players}, with a noise of about {fitted.spreads.noise:.2f}.")
    if thin := sum(not estimate.supported for estimate in fitted.estimates):
        blocks[-1] += f"\nToo little data for {counted(thin, 'rule')}, left alone until met {_ENOUGH}."
    return "\n\n".join(blocks)


def _where_fitted(estimate: Estimate, point: Point) -> list[float | None]:
    return [value if axis in estimate.axes else None for axis, value in enumerate(point.floats())]


def _row(estimate: Estimate) -> list[Value]:
    def shown(point: Point, form: str) -> str:
        return " ".join("    -" if it is None else form.format(it) for it in _where_fitted(estimate, point))

    pairs = "{:+z.2f} {:+z.2f}".format(*estimate.old.floats()), shown(estimate.new, "{:+z.2f}")
    margin = shown(estimate.margin, "±{:.2f}")
    certainty = "clear" if estimate.clear else "unsure"
    return [estimate.rule, estimate.met, estimate.players, *pairs, margin, certainty]


def _scores(name: str, found: Agreement) -> list[Value]:
    return [name, found.adjusted, found.of_changes, *(found.direction or (None, None))]


def as_json(fitted: Calibration | None, rated_runs: Sequence[RatedRun]) -> dict[str, object]:
    def scores(found: Agreement) -> dict[str, object]:
        return {"error": found.adjusted, "error_of_changes": found.of_changes, "agreement": found.direction}

    return {
        "verdict": verdict(fitted, rated_runs),
        "players": len(raters_of(rated_runs)),
        "held_out": fitted and {"before": scores(fitted.before), "after": scores(fitted.after)},
        "rules": [
            {
                "id": estimate.rule,
                "met": estimate.met,
                "players": estimate.players,
                "affect": estimate.old.floats(),
                "fitted": _where_fitted(estimate, estimate.new),
                "margin": _where_fitted(estimate, estimate.margin),
                "proposed": estimate.proposed,
                "clear": estimate.clear,
            }
            for estimate in (fitted.estimates if fitted else ())
        ],
    }
