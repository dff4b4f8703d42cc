"""Thought in stages: attend, assess, choose a goal. A character's state sets each stage's parameters.

After Hudlicka's two models. In the first the stages are exact. In the second each of them also draws on
chance, the more so the higher the arousal, while the same parameters bias it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from math import isqrt
from random import Random
from typing import NamedTuple

from game.affect.plane import UNIT, to_units
from game.minds import appraisal, mood
from game.minds.appraisal import Surroundings
from game.minds.character import Noticed, Stance
from game.minds.mood import MoodState
from game.pack.minds.pad import Pad, bounded, part
from game.pack.minds.tables import SIGHT, Weights
from game.pack.model import Pack, Rule
from game.pack.terms import PLAYER
from game.rules.apply import Thing, bindings, matches
from game.world.grid import TILE, squared_gap

_WIDEST_SPAN = 12
_MOST_BINDINGS = 24
_PLAIN_INTEREST = UNIT * 3 // 10
_STANCE_LEVEL = UNIT // 4
"""Someone who seems this well or ill disposed is a friend or a foe."""
_LEAST_APPEAL = UNIT // 4


class Option(NamedTuple):
    """A rule that a character could follow, with its inputs and how much it appeals."""

    appeal: int
    rule: Rule
    inputs: tuple[str, ...]
    subject: Noticed | None
    """Whom or what it concerns: the first input that is not the actor."""


def states(shown: Pad) -> dict[str, int]:
    """The states that bias thought. Dominance decides whether being upset is anger or anxiety."""
    pleasure, arousal, dominance = shown
    upset = bounded(2 * min(-pleasure, arousal), 0)
    anger = part(upset, bounded(UNIT // 2 + 2 * dominance, 0))
    return {
        "anxiety": upset - anger,
        "anger": anger,
        "happiness": bounded(pleasure * 5 // 4, 0),
        "sadness": bounded(2 * min(-pleasure, -arousal), 0),
        "arousal": arousal,
    }


def stance_for(disposition: int) -> Stance:
    return (
        "friend" if disposition >= _STANCE_LEVEL else "foe" if disposition <= -_STANCE_LEVEL else "stranger"
    )


class Deliberation:
    """One round of one character's thinking. `chance` is given for the second, random model only."""

    def __init__(
        self, pack: Pack, scene: Surroundings, thing: Thing, mind: MoodState, chance: Random | None
    ) -> None:
        self._pack, self._scene, self._thing, self._mind, self._chance = pack, scene, thing, mind, chance
        self._item = pack.items[thing.item]
        assert self._item.personality is not None
        self._states = states(mood.shown(pack.minds, mind, appraisal.held_mood(pack, thing)))
        signals = {"base": UNIT, **self._states, **mood.traits_of(self._item.personality)}
        self.parameters: Weights = {
            name: bounded(mood.weighted_sum(weights, signals), 0)
            for name, weights in pack.minds.thought.items()
        }
        self.noticed = tuple(self._assess(key, interest) for interest, key in self._attend())

    def _noise(self) -> int:
        if self._chance is None:
            return 0
        return part(self.parameters["noise"], self._chance.randrange(-UNIT, UNIT + 1)) // 2

    def _liking(self, key: str) -> int:
        return appraisal.liking(self._item, self._mind, self._pack.items[self._scene.things[key].item])

    def _is_being(self, key: str) -> bool:
        return appraisal.is_being(self._pack.items[self._scene.things[key].item])

    def _attend(self) -> list[tuple[int, str]]:
        """The most interesting things in sight: what is near, alive, cared about or a possible threat."""
        scene, sight, ranked = self._scene, SIGHT * TILE, []
        here, threat = scene.at(self._thing.id), self.parameters["threat"]
        (x, y), places = here, ((PLAYER, scene.player), *scene.places.items())
        for key, at in [it for it in places if abs(it[1][0] - x) <= sight and abs(it[1][1] - y) <= sight]:
            distance = isqrt(squared_gap(here, at))
            if distance > sight or key == self._thing.id:
                continue
            liking = self._liking(key)
            interest = _PLAIN_INTEREST + UNIT * (sight - distance) // (5 * sight) + abs(liking) // 4
            if self._is_being(key):
                interest += UNIT // (3 if key == PLAYER else 6) + part(threat, (3 * UNIT - 2 * liking) // 4)
            if (interest := interest + self._noise()) >= self.parameters["focus"]:
                ranked.append((interest, key))
        return sorted(ranked, reverse=True)[: max(1, part(_WIDEST_SPAN, self.parameters["span"]))]

    def _assess(self, key: str, interest: int) -> Noticed:
        suspicion = self.parameters["threat"] + self.parameters["ill_will"] if self._is_being(key) else 0
        return Noticed(key, interest, stance_for(self._liking(key) - suspicion + self._noise()))

    def options(self, rules: Iterable[Rule]) -> list[Option]:
        """What is worth doing with what they have noticed, the most appealing first."""
        found = (option for rule in rules for option in self._options_for(rule))
        return sorted((it for it in found if it.appeal >= _LEAST_APPEAL), key=lambda it: -it.appeal)

    def _options_for(self, rule: Rule) -> Iterator[Option]:
        pack, actor, me = self._pack, rule.actor, self._thing.id
        assert actor is not None
        place, noticed = actor_index(rule), {each.thing: each for each in self.noticed}
        if not matches(pack, self._thing, rule.inputs[place]):
            return
        others = replace(rule, inputs=rule.inputs[:place] + rule.inputs[place + 1 :])
        things = {key: self._scene.things[key] for key in noticed}
        cost = part(to_units(actor.risk), self.parameters["caution"]) - self._noise()
        for bound in islice(bindings(pack, others, things), _MOST_BINDINGS):
            subject = noticed[bound[0]] if bound else None
            if subject is None or self._scene.within(me, subject.thing, round(actor.within * TILE)):
                signals = {"base": UNIT, **self.parameters, subject.stance if subject else "": UNIT}
                appeal = mood.weighted_sum(pack.minds.goals[actor.goal].weights, signals) - cost
                yield Option(appeal, rule, (*bound[:place], me, *bound[place:]), subject)

    def reason(self, option: Option, others: Iterable[Option]) -> str:
        """Explain a choice: "With anxiety at 0.90, takes Ada for a foe: flee 0.98, over confront 0.40"."""
        strongest = max((name for name in self._states if name != "arousal"), key=self._states.__getitem__)
        level = self._states[strongest]
        said = f"With {strongest} at {level / UNIT:.2f}" if level >= _STANCE_LEVEL else "Level-headed"
        if option.subject:
            key, stance = option.subject.thing, option.subject.stance
            name = self._pack.items[self._scene.things[key].item].name
            said += f", takes {name} for a {stance}" if self._is_being(key) else f", notices {name}"
        rivals = [it for it in others if it.rule is not option.rule][:1]
        return f"{said}: {', over '.join(_scored(it) for it in (option, *rivals))}."


def actor_index(rule: Rule) -> int:
    assert rule.actor is not None
    return [term.kind for term in rule.inputs].index(rule.actor.who)


def _scored(option: Option) -> str:
    assert option.rule.actor is not None
    return f"{option.rule.actor.goal} {option.appeal / UNIT:.2f}"
