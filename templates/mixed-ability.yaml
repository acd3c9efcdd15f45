# yaml-language-server: $schema=puzzlesheet.schema.json
# A named sheet for each of 28 pupils in three ability groups, with the level kept to the key.
title: Thinking time
pages: 1             # for each pupil
example: no          # worked examples would take a second page
pupils:              # or `pupils_file: class.csv`, with a column headed Level
  - group: Otters
    level: easy
    pupils: [Ada, Ben, Chloe, Dev, Elif, Finn, Grace, Hugo, Ines]
  - group: Herons
    level: medium
    pupils: [Jamal, Kira, Leo, Maya, Noah, Olu, Priya, Quinn, Rosa, Sam]
  - group: Foxes
    level: hard
    pupils: [Tomás, Uma, Viktor, Wren, Xin, Yusuf, Zoë, Amir, Bea]
puzzles:             # a pupil's own level stands in for each section's
  - type: sudoku
    count: 2
  - type: maze
    size: 16
    count: 2
