"""What is wrong with a pack is said once, at its line, in plain words."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.pack import limits
from game.pack.load import PackError, load_pack, load_sources

EVERYTHING = Path(__file__).with_name("everything.yaml").read_text("utf-8")
TINY = "items: {a: {}}\nareas: {g: {goal: a}}\n"


def problems(sources):
    with pytest.raises(PackError) as caught:
        load_sources(sources if isinstance(sources, dict) else {"p.yaml": sources})
    return str(caught.value).splitlines()


def test_a_list_without_its_brackets_is_not_taken_for_a_misspelling():
    (problem,) = problems("items: {a: {}, b: {}}\nareas:\n  g:\n    goal: a\n    scene: a, b\n")
    assert problem.endswith("scene: several items go in square brackets, as in [a, b]")


def test_an_unknown_biome_lists_the_built_in_ones():
    (problem,) = problems(TINY.replace("goal: a", "goal: a, scenery: beach"))
    assert "unknown biome 'beach'" in problem
    assert "coast" in problem


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[0.5, 0.3]", "[0,4, 0,25]", "decimal comma"),
        ("[0.5, 0.3]", "[0,4; 0,25]", "decimal comma"),
        ("[0.5, 0.3]", "[0.5, 0,3]", "decimal comma"),
        ("[0.5, 0.3]", "0.5, 0.3", "[valence, arousal]"),
        ("[0.5, 0.3]", "[0.5, .nan]", "NaN"),
        ("[0.5, 0.3]", "[0.5, true]", "a number"),
        ("[0.5, 0.3]", "[0.5, 1.5]", "range -1 to 1"),
        ("[0.5, 0.3]", "[0.5, 0.3", "bracket is never closed"),
        ("[0.5, 0.3]", "[0.5, 0.3]]", "never opened"),
        ("[0.5, 0.3]", "hapy", "did you mean 'happy'"),
        ("valence: .4", "valence: 2.5", "range -2 to 2"),
        ("valence: .4", "valence: 0,4", "decimal comma"),
        ("valence: .4", "valance: .4", "did you mean 'valence'"),
        ("tolerance: 0.15", "tolerance: 0,15", "decimal comma"),
        ("legs: 4", "legs: 4,5", "decimal comma"),
        ("legs: 4", "legs: .inf", "not a number"),
        ("legs: 4", "legs:4", "space"),
        ("    action: Heal", "\taction: Heal", "tab"),
        ("    hint: Try", "\thint: Try", "tab"),
        ("    hint: Try", "   hint: Try", "indent"),
        ("    hint: Try", "      hint: Try", "indent"),
        ("hint: Try", "hint Try", "colon"),
        ("hint: Try", "hint:\xa0Try", "non-breaking"),
        ("# Every", "```yaml\n#", "code fence"),
        ("Try a herb.", "She says: try a herb", "needs quotes"),
        ("Try a herb.", "{herb} helps", "needs quotes"),
        ("Try a herb.", "{herb}", "needs quotes"),
        ("Try a herb.", '"Try," she says', "needs quotes"),
        ("Try a herb.", "Try\x07", "U+0007"),
        ("Try a herb.", "!!python/name:os.getcwd x", "not allowed"),
        ("Try a herb.", "*nothing", "anchor"),
        ("Try a herb.", "&me [*me]", "anchor"),
        ("- Home.", "- She says: home", "needs quotes"),
        ("name: Woodcutter's axe", "name: Axe: big", "needs quotes"),
        ("name: Woodcutter's axe", "name: Big, sharp", "needs quotes"),
        ("hint: Try a herb.", "action: Cure", "repeated"),
        ("objective:", "objectiv:", "did you mean 'objective'"),
        ("goal: axe", "gaol: axe", "did you mean 'goal'"),
        ("openness", "opennes", "did you mean 'openness'"),
        ("rules:", "rulez:", "did you mean 'rules'"),
        ("items:", "itmes:", "did you mean 'items'"),
        ("goal: axe", "goal: ax", "did you mean 'axe'"),
        ("goal: axe", "goal: []", "empty"),
        ("goal: axe", "goal: {axe: sharp}", "braces"),
        ("      - herb", "      - hreb", "did you mean 'herb'"),
        ("areas: [glade]", "areas: [glad]", "did you mean 'glade'"),
        ("{glade: sad}", "{glad: sad}", "did you mean 'glade'"),
        ("excludes: pick_again", "excludes: pick_agin", "did you mean 'pick_again'"),
        ("isa: tool", "isa: tol", "did you mean 'tool'"),
        ("zig-zag", "curvy", "did you mean 'curve'"),
        ("offer: planned", "offer: planed", "did you mean 'planned'"),
        ("repeatable: True", "repeatable: maybe", "true or false"),
        ("herb: {}", "herb: {isa: herb}", "loop"),
        ("herb: {}", "herb: [a]", "keys with values"),
        ("steps: [1, 5]", "steps: [5, 1]", "smaller number goes first"),
        ("steps: [1, 5]", "steps: [1, 41]", "limit of 40 steps"),
        ("steps: [1, 5]", "steps: 2.5", "whole number"),
        ("scene: [fawn, bush]", "scene: [tool]", "abstract"),
        ("scene: [fawn, bush]", "scene: [fawn, fawn]", "unique"),
        ("bag: [lantern: {lit: yes}]", "bag: player", "player"),
        ("sprite: hatchet", "sprite: ../hatchet", "outside"),
        ("format: 1", "format: 2\nnew_key: 1", "newer"),
        ("T#~", "T#?", "unknown sign '?'"),
        ("T#~", "T#q", "legend"),
        ("T#~", "T@~", "second start"),
        ("T#~", "T#~TTT*", "cannot be walked to"),
        ("T@.f*>", "T@.f>*", "cannot be walked to"),
        ("{f: fawn}", "{f: faun}", "did you mean 'fawn'"),
    ],
)
def test_one_fault_gives_one_message_at_its_line(old, new, cause):
    line = EVERYTHING[: EVERYTHING.index(old)].count("\n") + 1
    (message,) = problems(EVERYTHING.replace(old, new, 1))
    assert message.startswith(f"p.yaml:{line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no areas"),
        ("just words", "holds keys"),
        (TINY + "---\ntitle: x", "second document"),
        (TINY + "rules:\n- inputs: a", "no dashes"),
        (TINY + "rules: {r: {outputs: a}}", "`inputs` is missing"),
        (TINY + "items: {b: {}}\nbag: b", "repeated"),
        (TINY.replace("goal: a", "goal: a, map: '@.'"), "no exit"),
        (
            "items: {a: , k: {abstract: on}}\nrules: {r: {inputs: a, outputs: k}}\nareas: {g: {goal: a}}",
            "concrete",
        ),
    ],
)
def test_faults_of_the_whole(text, cause):
    (message,) = problems(text)
    assert cause in message


def test_all_errors_come_at_once_and_a_broken_file_causes_no_others():
    found = problems(
        {
            "a.yaml": "items:\n\taxe: {}",
            "b.yaml": "items: {key: {}, kind: {abstract: true}}\ntitle: a: b",
            "c.yaml": "items: {herb: {uniqe: true}, k: {abstract: true}}\nrules:\n"
            "  r: {inputs: [axe, key, hrb], outputs: [axe], affect: [9, 0]}\n"
            "areas:\n  g: {goal: nothing, scene: k}",
            "d.yaml": "\nitems: {herb: {}}",
        }
    )
    places = [line.partition(": ")[0] for line in found]
    assert places == ["a.yaml:2", "b.yaml:2", "c.yaml:1", *["c.yaml:3"] * 2, *["c.yaml:5"] * 2, "d.yaml:2"]
    assert "defined twice, here and at c.yaml:1" in found[-1]


def test_two_titles_name_both_places():
    (message,) = problems({"a.yaml": TINY + "title: A", "b.yaml": "title: B"})
    assert re.match("b.yaml:1: .*a.yaml:3", message)


def chained(link, count):
    return "a0: &a0 [x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} {link.replace('#', str(n))}\n" for n in range(count)
    )


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "#" * 20_000_001, "20 MB"),
        (lambda: "a: " + "[" * 100_000, "32 levels"),
        (lambda: "a: " + "{a: " * 100_000, "32 levels"),
        (lambda: "- " * 100_000, "32 levels"),
        (lambda: chained("[*a#]", 40), "32 levels"),
        (lambda: chained("[*a#, *a#, *a#, *a#]", 20), "1,000,000 values"),
        (lambda: chained("{<<: [*a#, *a#, *a#, *a#]}", 14), "1,000,000 values"),
        (lambda: f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 5000}]", "1,000,000 values"),
        (lambda: "rules:\n" + "".join(f"  r{n}:\n" for n in range(50_001)), "50,000 rules"),
        (lambda: "rules: {" + "".join(f"r{n}: {{}}, " for n in range(50_001)) + "}", "50,000 rules"),
    ],
)
def test_limits(make, limit):
    (message,) = problems(make())
    assert f"limit of {limit}" in message


def test_the_rule_limit_is_exact_and_counts_all_files(monkeypatch):
    monkeypatch.setattr(limits, "MAX_RULES", 2)
    rule = "rules:\n  {}:\n    inputs: a\n    outputs: a\n"
    sources = {"a.yaml": rule.format("r") + TINY, "b.yaml": rule.format("s")}
    assert len(load_sources(sources).rules) == 2
    assert "limit" in problems(sources | {"c.yaml": rule.format("'t'")})[0]


@pytest.mark.parametrize("link", ["more.yaml", "more", "sprites/a.svg"])
def test_links_out_of_the_folder_are_refused(tmp_path, make_link, link):
    pack, outside = tmp_path / "pack", tmp_path / "outside"
    (pack / "sprites").mkdir(parents=True)
    outside.mkdir()
    (outside / "x.yaml").write_text("title: Secret")
    (pack / "p.yaml").write_text(TINY)
    make_link(pack / link, outside if link == "more" else outside / "x.yaml")
    with pytest.raises(PackError, match=f"{link}:1: this link leads outside"):
        load_pack(pack)


def test_unreadable_packs(tmp_path):
    with pytest.raises(PackError, match="no such file"):
        load_pack(tmp_path / "missing")
    with pytest.raises(PackError, match=r"no \.yaml"):
        load_pack(tmp_path)
    (tmp_path / "p.yaml").write_bytes("title: x\nopening: déjà été à".encode()[:-1])
    with pytest.raises(PackError, match=r"p\.yaml:2: .*save it as UTF-8"):
        load_pack(tmp_path)


TOKENS = re.findall(r"[\w.-]+|\s+|.", EVERYTHING)
ODD = [
    *"[]{}:,#&*!|>'\"\t\n?%@-~\0\ud800\ufeff",
    "",
    "<<",
    "[]",
    "{}",
    "[[]]",
    ": ",
    "- ",
    "1e999",
    "9" * 5000,
]
ODD += ["null", "player", "through", "*pick", "*soft", "*tool", "!!str ", '"\\ud800"', '""', "²", "---\n"]
MUTATIONS = st.tuples(st.sampled_from(range(len(TOKENS))), st.sampled_from(ODD + sorted(set(TOKENS))))


@settings(max_examples=500)
@given(st.lists(MUTATIONS, min_size=1, max_size=3))
def test_any_mutation_gives_a_pack_or_located_messages(mutations):
    tokens = list(TOKENS)
    for index, token in mutations:
        tokens[index] = token
    text = "".join(tokens)
    try:
        pack = load_sources({"p.yaml": text})
    except PackError as error:
        assert len(str(error).splitlines()) == len(error.problems) > 0
        assert all(
            file == "p.yaml" and 1 <= line <= text.count("\n") + 2 for (file, line), _ in error.problems
        )
    else:
        assert all(
            term.kind in pack.items for rule in pack.rules.values() for term in rule.inputs + rule.outputs
        )
        assert pack.areas
