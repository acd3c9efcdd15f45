# yaml-language-server: $schema=puzzlesheet.schema.json
# This week's spellings as a word search, with a different grid for each pupil.
title: "Spellings: silent letters"     # a title with a colon needs its quotes
instructions: Find each word, tick it, then underline its silent letter.
pupils: 30           # so neighbours cannot copy; or list their names
# Or keep the list in a text, CSV or Excel file beside this one:  words_file: week-3.txt
words: [knight, thumb, island, wrist, autumn, castle, gnome, doubt, answer, scissors, honest, calm]
puzzles:
  - type: word-search
    level: medium
    case: lower
