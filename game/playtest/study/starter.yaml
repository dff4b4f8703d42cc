# A study with people. docs/studies.md explains each key. Replace every TODO before you export it.
format: 1
title: A story in a game          # participants see this, so it should not give the conditions away
$pack

# Each is an arc's name, a list of points or emotions, as_written, or no_targets for a control.
conditions:
  rise: rags_to_riches
  fall: tragedy
  control: no_targets

codes: 60                         # how many to make, or a list of your own
shuffle: $shuffle                   # decides the codes and who gets what: keep it once they are handed out
rate: area                        # the Affect Grid comes after each: area, action or never

# Leave this out if you collect the files from the computers yourself.
send_to: TODO, your address

# The game adds a page on what it records, where that is kept, and how to stop or withdraw.
consent: >
  This study is run by TODO, who you are and how to reach you.

  You will play a short adventure, and say now and then how you feel. It takes about TODO minutes.
  The story may be sad or frightening in places.

  Taking part is up to you. TODO, what you will do with the data, and how long you will keep them.

debriefing: >
  Thank you. There are several versions of this story. Some are planned to lead to particular feelings, and one
  has no such plan. Your code chose one at random, and we compare what people felt in each.

  Please do not mention the versions to anyone who may take part later.

questions:
  plays:
    when: before                  # before, after, area (after each one), or the ids of some areas
    text: How often do you play video games?
    choices: [Hardly ever, Monthly, Weekly, Daily]
  moved:
    text: How much did the story move you?
    scale: [1, 7]
    ends: [Not at all, Very much]
  moment:
    text: Which moment stays with you?
