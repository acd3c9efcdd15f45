# yaml-language-server: $schema=puzzlesheet.schema.json
# One page for each of 27 children, with their own group's spellings, a maze and a sudoku.
title: Spelling and thinking
pages: 1             # each child's puzzles are fitted on one page
answers: brief       # a short key to mark from
pupils:              # or `pupils_file: class.csv`, with columns headed Group and Level
  - group: Red
    level: easy
    pupils: [Ada, Ben, Chloe, Dev, Elif, Finn, Grace, Hugo, Ines]
  - group: Green
    level: medium
    pupils: [Jamal, Kira, Leo, Maya, Noah, Olu, Priya, Quinn, Rosa]
  - group: Blue
    level: hard
    pupils: [Sam, Tomás, Uma, Viktor, Wren, Xin, Yusuf, Zoë, Amir]
puzzles:
  - type: word-search
    for: Red         # groups or pupils: one name, or a list
    words: [rain, tail, paint, snail, day, play, stay, tray]
  - type: word-search
    for: Green
    words: [badge, edge, bridge, dodge, fudge, huge, change, charge, village, giant]
  - type: word-search
    for: Blue
    words: [measure, treasure, pleasure, creature, picture, nature, adventure, furniture, mixture, capture]
  - type: maze       # without `for`, a section goes to everyone, at each child's level
    size: 12
  - type: sudoku
    size: 6
    level: easy
    pupil_levels: no # the same level for all
