"""What a researcher should know of who took part, before trusting a figure."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.playtest.ratings.conditions import by_condition, listed, printable
from game.playtest.ratings.played import Person, recordings_of
from game.playtest.study.codes import pilot_code


def study_cautions(people: Sequence[Person]) -> Iterator[str]:
    files = [(it.played, it.played.results) for it in recordings_of(people) if it.played.results]
    studies = sorted({results.study for _, results in files})
    if len(studies) > 1:
        titles = listed([f"'{printable(it)}'" for it in studies])
        yield f"These files are of {len(studies)} studies ({titles}), which may differ in more than the arc."
    if files and len(files) < len(recordings_of(people)):
        yield "Some recordings are not of a study. They are in conditions of their own, by their arcs."
    for study in studies:
        versions = Counter(results.digest for _, results in files if results.study == study).most_common()
        if len(versions) > 1:
            odd = [
                it.player
                for it, results in files
                if results.study == study and results.digest != versions[0][0]
            ]
            yield (
                f"'{printable(study)}' or its pack changed while it ran: the files are of {len(versions)} "
                f"versions. Those of {listed(odd)} are not of the commonest."
            )
    if twice := [code for code, count in Counter(it.player for it, _ in files).items() if count > 1]:
        yield (
            f"The same code is on more than one file: {listed(twice)}. Each code counts as one person, "
            "so remove a file that is outdated or somebody else's."
        )
    if pilots := [it.player for it, results in files if results.participant == pilot_code(results.condition)]:
        yield f"Counted as participants, but made with --pilot: {listed(pilots)}. Remove their files."
    if stopped := [f"{it.player} ({it.condition})" for it, results in files if not results.finished]:
        share = f"{len(stopped)} of {len(files)}"
        yield f"{share} did not finish: {listed(stopped)}. The areas that they did finish are counted."


def design_cautions(people: Sequence[Person]) -> Iterator[str]:
    groups = by_condition(people)
    raters = {name: {it.rated.rater for it in group if it.rated.ratings} for name, group in groups.items()}
    if several := [
        it for it, count in sorted(Counter(r for each in raters.values() for r in each).items()) if count > 1
    ]:
        yield (
            f"In more than one condition: {listed(several)}. They are compared with themselves, "
            "and the order in which they played is not allowed for."
        )
    for name, group in groups.items():
        if (runs := len(recordings_of(group))) < len(raters[name]):
            which = "one recording" if runs == 1 else f"{runs} recordings"
            yield f"In '{name}' {len(raters[name])} people rated {which}, so other runs may feel different."
