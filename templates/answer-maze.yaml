# yaml-language-server: $schema=puzzlesheet.schema.json
# A maze that only right answers lead through.
title: Find the way
puzzles:
  - type: answer-maze
    sums: tables 6, 7, 8
    level: medium      # hard has gaps, and expert two steps
