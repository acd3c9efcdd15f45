# yaml-language-server: $schema=puzzlesheet.schema.json
# One page for each of 27 children, with their own group's spellings, a maze and a sudoku.
title: Spelling and thinking
pages: 1             # each child's puzzles are fitted on one page
example: no          # worked examples would take a second page
answers: brief       # a short key to mark from
pupils:              # or `pupils_file: class.csv`, with a column headed Group
  - {group: Red, level: easy, pupils: [Ada, Ben, Chloe, Dev, Elif, Finn, Grace, Hugo, Ines]}
  - {group: Green, level: medium, pupils: [Jamal, Kira, Leo, Maya, Noah, Olu, Priya, Quinn, Rosa]}
  - {group: Blue, level: hard, pupils: [Sam, Tomás, Uma, Viktor, Wren, Xin, Yusuf, Zoë, Amir]}
groups:              # each group's words, and perhaps its `level` or `step`
  Red: {words: [rain, tail, paint, snail, day, play, stay, tray]}
  Green: {words: [badge, edge, bridge, dodge, fudge, huge, change, charge, village, giant]}
  Blue: {words: [measure, treasure, pleasure, creature, picture, nature, adventure, furniture, mixture, capture]}
puzzles:
  - type: word-search  # each child gets their group's words, at their level
  - type: maze
    size: 12
  - type: sudoku
    size: 6
    level: easy
    pupil_levels: no # the same level for all
