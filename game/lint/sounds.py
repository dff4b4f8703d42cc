"""Warnings about a pack's sounds and music."""

from collections.abc import Iterator

from game.lint.findings import Finding, quoted
from game.lint.pack_files import about_file
from game.lint.references import References
from game.pack.cues import SILENCE
from game.pack.diagnostics import nearest
from game.pack.resources import Resources, without_suffix
from game.pack.tracks import track_of, track_words, words_in


def sound_warnings(refs: References, resources: Resources) -> Iterator[Finding]:
    pack = refs.pack
    known = [SILENCE, *resources.theme.music.cues, *(words_in(it)[0] for it in resources.own("sounds"))]
    asked = [(str(cue.subject), owner, place) for cue, owner, place in refs.cues if cue.kind == "sound"]
    asked += [(rule.sound, rule.id, rule.place) for rule in pack.variants() if rule.sound]
    for name, owner, place in asked:
        if name not in known and not resources.own("sounds", without_suffix(name)):
            message = f"{quoted(owner)} has the sound {quoted(name)}, which the theme lacks"
            advice = f"put its file in sounds/, add it to [music.cues], or use one of: {', '.join(known)}"
            yield Finding(place, "theme", f"{message}; {advice}")
    words, tracks = track_words(pack), resources.own("music")
    for path in tracks:
        twins = [it for it in tracks if track_of(pack, it) == track_of(pack, path)]
        unknown = [word for word in words_in(path) if word not in words]
        guess = nearest(unknown[0], words) if unknown else None
        if guess and len(tracks) > 1 and unknown[0] != "theme":
            yield about_file(
                path, f"no feeling or area is called {quoted(unknown[0])}; did you mean {quoted(guess)}?"
            )
        elif twins[0] != path:
            yield about_file(
                path, f"this is never played, as {twins[0].name} is; name it for a feeling or an area"
            )
