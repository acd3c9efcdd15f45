# yaml-language-server: $schema=puzzlesheet.schema.json
# Twelve different cards for one game. The key has the calls, and names the card that wins.
title: Tables bingo
puzzles:
  - type: bingo
    sums: tables 3, 4, 8   # or `words`, a `theme` or `questions`
    level: medium
    count: 12              # with `pupils`, each gets a card with their name
