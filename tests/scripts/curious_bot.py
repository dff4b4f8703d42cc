"""A bot that tries everything once, and then takes the way that a hint would."""

import sys

import game

pack = game.load_pack(sys.argv[1])
play = game.Playthrough(pack, seed=1)
tried = set()
for _ in range(1000):
    if play.finished:
        break
    actions = play.actions()
    fresh = [a for a in actions if a.kind in ("rule", "take") and (play.area, a.label) not in tried]
    action = fresh[-1] if fresh else actions[0]
    tried.add((play.area, action.label))
    for moment in play.do(action):
        print(f"{moment['area']}: {moment['text']}")
print("Finished" if play.finished else "Gave up", "at", play.affect)
