"""Replies, hidden rules, guesses, answers and hints, as a run gives them."""

import pytest

import game
from game.pack.load import PackError, load_sources
from game.rules.answers import answer_of
from game.rules.text import TextContext, Wordings, pages_of
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim import prompts, text
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from tests.sim.office import OFFICE, RIVER

SAFE, PORTER, OIL, STONE, NOTE = "safe#1", "porter#1", "oil#1", "stone#1", "note#1"


def office(old="", new=""):
    assert old in OFFICE
    return load_sources({"office.yaml": OFFICE.replace(old, new)})


def at(run, thing, command):
    run.do(cmd.Approach(thing))
    while run.destination:
        run.tick()
    return run.do(command)[0]


def with_oil(run):
    at(run, OIL, cmd.PickUp(OIL))
    return run


def shown(run, thing, plain=False):
    return [offer.label for offer in prompts.on_prompt(run, thing, plain=plain)]


def at_the_dials(run):
    at(with_oil(run), SAFE, prompts.uses(run, OIL, SAFE)[0].command)
    at(run, PORTER, prompts.replies(run, PORTER, plain=False)[0].command)
    at(run, SAFE, cmd.Look(SAFE))
    return run.offers(SAFE)[0].command.step


@pytest.mark.parametrize("page", [OFFICE, RIVER], ids=["puzzles", "staging"])
def test_the_manuals_examples_pass_check(page):
    report = game.check(load_sources({"pack.yaml": page}))
    assert report["errors"] == report["warnings"] == []


def test_a_reply_is_planned_like_any_rule_and_offered_only_in_talk():
    run = Run(office(), seed=1)
    assert "plead" in run.puzzle.rules
    assert (shown(run, PORTER), shown(run, PORTER, plain=True)[0]) == (["Talk", "Look"], "Plead")
    said = at(run, PORTER, cmd.Talk(PORTER)).text
    assert [page[:2] for page in pages_of(said)] == [
        ("He does not look up.", None),
        ("We are shut.", "porter"),
    ]
    assert said == "He does not look up.\nporter: We are shut."
    (reply,) = prompts.replies(run, PORTER, plain=False)
    assert reply.label == "My mother worked here for thirty years."
    assert run.do(reply.command)[0].step.rule == "plead"
    assert prompts.replies(run, PORTER, plain=False) == []


def test_a_hidden_rule_is_found_by_using_its_things_and_gives_no_note_away():
    run = Run(office(), seed=1)
    assert (prompts.lacking(run, SAFE, plain=False), len(prompts.lacking(run, SAFE, plain=True))) == ([], 1)
    assert (shown(with_oil(run), SAFE), shown(run, SAFE, plain=True)) == (["Look"], ["Oil dials", "Look"])
    assert [offer.label for offer in prompts.uses(run, OIL, SAFE)] == ["Oil dials"]
    assert prompts.uses(run, STONE, SAFE) == prompts.uses(run, OIL, PORTER) == []


def test_what_is_used_in_vain_on_a_thing_goes_to_what_it_houses():
    run = with_oil(Run(office("note: {spawnable", "note: {houses: safe, spawnable"), seed=1))
    tries = (OIL, NOTE), (STONE, NOTE), (OIL, PORTER)
    assert [prompts.meant_target(run, *each) for each in tries] == [SAFE, NOTE, PORTER]


def test_a_clue_brings_a_rule_onto_the_prompt_and_undo_does_not_unlearn_it():
    run = with_oil(Run(office("hidden: true", "shown_after: note\n    tried_with: stone"), seed=1))
    assert shown(run, SAFE) == ["Look"]
    assert prompts.uses(run, STONE, SAFE) == prompts.uses(run, OIL, SAFE)
    run.do(cmd.Look(NOTE))
    assert shown(run, SAFE) == ["Oil dials", "Look"]
    run.do(cmd.Undo())
    assert shown(with_oil(run), SAFE) == ["Oil dials", "Look"]


def test_a_try_gets_the_most_particular_reason_and_changes_nothing():
    run = with_oil(Run(office(), seed=1))
    history = run.history
    assert at(run, SAFE, cmd.Try(STONE, SAFE)).text == "It would only dent the dials."
    assert at(run, NOTE, cmd.Try(OIL, NOTE)).text == "The oil is no use on the note."
    assert run.history is history
    assert isinstance(run.do(cmd.Try("ghost#1", NOTE))[0], ev.Refused)


@pytest.mark.parametrize(
    ("extra", "said"),
    [("", "That might work, but not yet."), ("\n    not_yet: He is watching.", "He is watching.")],
)
def test_the_right_idea_too_soon_is_not_called_wrong(extra, said):
    old = "[safe: {oiled: false}, oil]\n    outputs: [safe: {oiled: true}]"
    new = "[safe: {oiled: false}, oil, porter: {friendly: true}]\n    outputs: [safe: {oiled: true}, porter]"
    run = with_oil(Run(office(old, new + extra), seed=1))
    assert at(run, SAFE, cmd.Try(OIL, SAFE)).text == said


def test_the_checklist_grows_and_is_never_all_ticked_too_soon():
    run = Run(office(), seed=1)

    def listed(whole=False):
        return text.checklist(run.context, run.area, run.now, whole=whole)

    assert (listed(), listed(whole=True)) == (
        (("Find out what is needed", False),),
        (("Free the dials", False),),
    )
    run.do(cmd.Look(SAFE))
    assert listed() == (("Free the dials", False),)
    at_the_dials(run)
    assert listed() == (("Free the dials", True), ("One thing is left to do", False))


def test_the_clues_give_the_answer_which_changes_with_the_seed():
    pack, answers = office(), set()
    for seed in range(4):
        run = Run(pack, seed=seed)
        step = at_the_dials(run)
        clues = run.do(cmd.Look(NOTE))[0].text + at(run, PORTER, cmd.Talk(PORTER)).text
        answers.add(given := tuple(filter(str.isdigit, clues)))
        assert at(run, SAFE, cmd.GiveAnswer(step, ("0", "0"))) == ev.Tried(SAFE, "Nothing clicks.")
        assert not run.exit_open
        assert isinstance(run.do(cmd.GiveAnswer(step, given))[0], ev.Acted)
    assert len(answers) > 2


def test_each_kind_of_answer_agrees_with_its_parts_and_clues():
    kinds = """
items:
  owl: {name: Owl}
  hare: {name: Hare}
  eel: {name: Eel}
  a: {answer: {sum: [[10, 20], [-9, -3]]}, description: "{a.answer_1} {a.answer_2} {a.answer}"}
  b: {answer: {words: {Éire: green, Cymru: red}}, description: "{b.clue} {b.answer}"}
  c:
    answer: {order: {owl: hoots, hare: runs, eel: swims}, length: 2}
    description: "{c.clue_1}|{c.answer_1}|{c.answer}"
areas: {g: {goal: a}}
"""
    pack = load_sources({"p.yaml": kinds})
    for seed in range(6):
        a, b, c = (Wordings(TextContext(pack, seed), {}).of(pack.items[it].description) for it in "abc")
        first, second, total = map(int, a.split())
        assert first - second == total and answer_of(pack, "a", seed).accepts((f"0{total}",))
        assert b in ("green Éire", "red Cymru")
        assert answer_of(pack, "b", seed).accepts((b.split()[1].upper().replace("É", "E\u0301"),))
        clue, name, whole = c.split("|")
        order = tuple(whole.lower().split(", then "))
        assert (clue, name) in {("hoots", "Owl"), ("runs", "Hare"), ("swims", "Eel")} and order[
            0
        ] == name.lower()
        assert answer_of(pack, "c", seed).accepts(order) and not answer_of(pack, "c", seed).accepts(
            order[::-1]
        )


def test_the_packs_hints_come_first_and_the_answer_last():
    run = Run(office(), seed=1)
    at_the_dials(run)
    hints, answer = [run.do(cmd.AskHint())[0].text for _ in range(5)], answer_of(run.pack, "safe", 1)
    assert hints[:2] == ["One digit is written down.", "The porter knows the other."]
    assert [answer.in_words(run.pack) in hint for hint in hints] == [False] * 4 + [True]


def test_the_hint_that_says_what_to_do_puts_it_on_the_prompt():
    run = with_oil(Run(office(), seed=1))
    at(run, PORTER, prompts.replies(run, PORTER, plain=False)[0].command)
    for _ in range(3):
        assert shown(run, SAFE) == ["Look"]
        hint = run.do(cmd.AskHint())[0].text
    assert '"Oil dials"' in hint and shown(run, SAFE)[0] == "Oil dials"


def test_a_script_is_offered_everything_and_may_give_a_wrong_answer():
    play = game.Playthrough(office(), seed=1)
    while (action := play.actions()[0]).rule != "open_safe":
        play.do(action)
    assert [moment["text"] for moment in play.do(action, answer=100)] == ["Nothing clicks."]
    right = int(answer_of(office(), "safe", 1).in_words(office()))
    assert play.do(action, answer=right)[0]["rule"] == "open_safe"


def test_guesses_replay_exactly_and_a_save_keeps_what_was_examined(tmp_path):
    (path := tmp_path / "office.yaml").write_text(OFFICE)
    session = Session(game.load_pack(path))
    run = session.start(seed=3)
    step = at_the_dials(run)
    run.do(cmd.Try(STONE, SAFE))
    run.do(cmd.GiveAnswer(step, ("0",)))
    run.do(cmd.GiveAnswer(step, answer_of(run.pack, "safe", 3).entry))
    recording = session.recording
    session.close()
    replay = Replay(read_recording(recording))
    replay.seek(replay.length)
    assert (replay.failure, replay.exact, replay.run.state_hash()) == (None, True, run.state_hash())
    assert Session(game.load_pack(path)).resume()[0].attention.examined == ("safe",)


def test_words_follow_the_arc_and_what_was_done_and_the_epilogue_follows_the_ending():
    more = """
opening: [{arc: tragedy, say: Woe.}, Hello.]
ending: The end.
epilogue:
  - {after: plead, show: porter, say: He kept your secret.}
  - {after: note, say: You kept the note.}
  - {before: plead, say: You never met.}
"""
    pack = load_sources({"a.yaml": OFFICE, "b.yaml": more})
    assert [Run(pack, seed=1, arc=arc).opening for arc in ("tragedy", "icarus", None)] == [
        "Woe.",
        *["Hello."] * 2,
    ]
    play = game.Playthrough(pack)
    while not play.finished:
        play.do(play.actions()[0])
    assert play.story()["moments"][-1]["text"] == "The end.\nHe kept your secret."


def test_a_kept_thing_cannot_be_dropped():
    run = Run(office("stone: {", "stone: {kept: true, "), seed=1)
    assert shown(run, STONE) == ["Look"]
    assert isinstance(run.do(cmd.Drop(STONE))[0], ev.Refused)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("asks: safe", "asks: note", "'note' has no `answer`"),
        ("digits: 2,", "digits: 2, words: [a],", "exactly one of"),
        ("digits: 2,", "sum: [[-5, 2]],", "less than 0"),
        ("digits: 2,", "order: [oil], length: 2,", "`length`"),
        ("after: safe", "after: safee", "did you mean 'safe'"),
        ("who: porter, say: We", "whom: porter, say: We", "did you mean 'who'"),
        ("guesses: {stone", "guesses: {stoat", "unknown item"),
        ("hidden: true", "hidden: true\n    trigger: enter", "the player's own deeds"),
    ],
)
def test_mistakes_are_named_with_their_line(old, new, words):
    with pytest.raises(PackError) as caught:
        office(old, new)
    (problem,) = caught.value.problems
    assert words in problem.message
    assert new.splitlines()[0] in OFFICE.replace(old, new).splitlines()[problem.place.line - 1]


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("{safe.answer_", "{nothing like it ", "no-clue"),
        ("reply: My mother", "hidden: true\n    reply: My mother", "no-clue"),
        ("{safe.answer_2}", "{safe.answer_3}", "unknown-name"),
        ("after: safe", "after: plead/kindly", "unknown-name"),
        ("hidden: true", "cues: {sound: gong}", "theme"),
    ],
)
def test_check_warns_of_what_cannot_be_worked_out(old, new, kind):
    assert [warning["kind"] for warning in game.check(office(old, new))["warnings"]] == [kind]


@pytest.mark.parametrize(("length", "others"), [(3, 5), (2, 5), (1, 3)])
def test_an_order_is_never_the_listed_one_but_a_choice_may_be_the_first(length, others):
    pack = office("digits: 2", f"order: [oil, stone, note], length: {length}")
    drawn = {answer_of(pack, "safe", seed).entry for seed in range(80)}
    assert len(drawn) == others and (("oil", "stone", "note")[:length] in drawn) == (length == 1)
