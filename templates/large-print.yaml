# yaml-language-server: $schema=puzzlesheet.schema.json
# Type of 18 points and up, with one puzzle on a page, for readers with low vision.
title: Large-print puzzles
large_print: yes
style: plain         # black on white
# paper: a3          # for the largest cells
puzzles:
  - type: word-search
    level: easy
    theme: birds
    per_page: 1
  - type: sudoku
    level: easy
    per_page: 1
  - type: maze
    level: medium
    size: 12x14
    per_page: 1
