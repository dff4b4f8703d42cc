"""`story --html`, and the words of scenes in a transcript."""

import base64
import io
import json
import re
from html.parser import HTMLParser

import pygame
import pytest

from game.cli import main
from game.pack.load import load_pack
from game.playtest.bots import DirectBot, play_out
from game.playtest.story_page import anchor, story_page
from game.playtest.transcript import Transcript
from game.sim.run import Run
from game.view.offscreen import photographer

EVIL = "</style><script>x()</script>"
PACK = f"""\
title: {EVIL}
opening: It is late.
ending: And so to bed.
arcs: {{secret_arc: {{"back yard": [0.5, 0.5]}}}}
items:
  bell: {{name: 'Be"ll<i>', props: {{rung: false}}, spawnable: false,
         answer: {{words: {{tin: a metal}}, question: Of what is it made?}}}}
  owl: {{spawnable: false}}
  cat: {{spawnable: false}}
rules:
  ring:
    action: Ring
    asks: bell
    inputs: [bell: {{rung: false}}]
    outputs: [bell: {{rung: true}}]
    affect: [0.5, 0.5]
    feeling: triumphant
    text: It sings. "Dong!"
    cues:
      - {{say: Here goes., seconds: 0.3, when: [bell: {{rung: false}}]}}
      - {{say: Not again., when: [bell: {{rung: true}}]}}
      - {{say: Miaow., who: cat}}
      - {{say: Dong!, who: bell, seconds: 0.3}}
      - {{wait: text}}
      - {{appear: owl, at: bell}}
      - {{say: Hoo., who: owl, seconds: 0.3}}
areas:
  back yard:
    goal: {{bell: {{rung: true}}}}
    scene: [bell]
    outro_cues: [{{say: Farewell., who: bell, seconds: 0.3}}]
    legend: {{a: bell}}
    map: |
      TTTTTT
      T@.a.>
      TTTTTT
"""
READ = [
    *("It is late.", "Of what is it made?", "Your answer: Tin.", "You: Here goes.", 'It sings. "Dong!"'),
    *("Owl: Hoo.", 'Be"ll<i>: Farewell.', "And so to bed."),
]


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def handle_endtag(self, tag):
        self.text += ":" * (tag == "b")

    def all(self, wanted):
        return [attrs for tag, attrs in self.tags if tag == wanted]


def in_order(words, text):
    return re.search(".*".join(map(re.escape, words)), text, re.DOTALL)


@pytest.fixture
def pack(tmp_path):
    (path := tmp_path / "pack.yaml").write_text(PACK)
    return path


@pytest.fixture
def transcript(pack):
    run, transcript = Run(load_pack(pack), seed=1, arc="secret_arc"), Transcript()
    transcript.follow(run)
    play_out(run, DirectBot())
    return transcript


def test_the_text_has_the_bubbles_that_were_shown_in_their_order(transcript):
    text = transcript.as_text()
    assert in_order(READ, text)
    assert "Not again" not in text and "Miaow" not in text and text.count("Dong") == 1


def test_in_json_a_scenes_bubbles_are_talk_and_the_passage_keeps_its_text(transcript):
    moments = transcript.moments()
    assert [(it["kind"], it["text"]) for it in moments[1:]] == [
        ("action", 'It sings. "Dong!"'),
        ("talk", "You: Here goes.\nOwl: Hoo."),
        ("talk", 'Be"ll<i>: Farewell.'),
        ("ending", "And so to bed."),
    ]
    assert moments[2]["before"] == moments[2]["after"] == moments[1]["after"]


def test_a_page_without_pictures_has_the_words_the_path_and_its_anchors(transcript):
    page = _Page(story_page(transcript))
    assert in_order([EVIL, *READ], page.text) and "triumphant" in page.text
    assert page.all("svg") and not page.all("script") and not page.all("img")
    assert page.all("section")[0]["id"] == anchor("back yard")
    assert re.fullmatch(r"[\w-]+", anchor('月 "#'), re.ASCII) and anchor("a b") != anchor("a-b")


def test_a_blind_page_has_nothing_of_the_model(transcript):
    html = story_page(transcript, blind=True)
    assert in_order(READ, _Page(html).text)
    assert not re.search(r"secret_arc|triumphant|<svg|0\.50|seed", html)


def test_the_command_draws_pictures_and_replaces_only_its_own_page(pack, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(photographer, "_WHOLE", photographer.SIZE)
    (out := tmp_path / "story.html").write_text("<html>mine</html>")
    words = ["story", "--pack", str(pack), "--html", str(out), "--json"]
    assert main(words) == 2 and out.read_text() == "<html>mine</html>"
    out.write_text('<meta name="generator" content="Moodwright story">')
    assert main(words) == 0 and json.loads(capsys.readouterr().out)["finished"]
    images = _Page(out.read_text("utf-8")).all("img")
    assert in_order(
        ["Arriving at", 'Be"ll<i>: Ring', "Leaving", "The end"], str([it["alt"] for it in images])
    )
    for image in images:
        picture = pygame.image.load(io.BytesIO(base64.b64decode(image["src"].partition(",")[2])))
        assert (
            picture.size == photographer.SIZE and pygame.surfarray.array3d(picture).std(axis=(0, 1)).min() > 5
        )
