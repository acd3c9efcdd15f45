# yaml-language-server: $schema=puzzlesheet.schema.json
# Messages in a code of numbers, to look up in a table or to find by doing sums.
title: Secret messages
puzzles:
  - type: cryptogram
    level: medium      # easy gives every letter; medium three quarters, hard half, expert a quarter
    text: An octopus has three hearts, and its blood is blue.
  - type: cryptogram
    text: Bees dance to share directions
    sums: tables 6, 7  # any skill, or your own `questions`
