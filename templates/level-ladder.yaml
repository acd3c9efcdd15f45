# yaml-language-server: $schema=puzzlesheet.schema.json
# One puzzle at each level, to find out how far each pupil can climb.
title: How far can you climb?
instructions: Start at puzzle 1. Each one needs an idea that the one before did not.
puzzles:
  - type: sudoku     # any kind will do
    level: [easy, medium, hard, expert]
    per_page: 4
  # For finer steps, give a range of scores in place of the levels:
  # - type: sudoku
  #   score: 5-39
  #   count: 6
