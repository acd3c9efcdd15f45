# yaml-language-server: $schema=puzzlesheet.schema.json
# First puzzles for ages four to six: small letters, wide paths, and sudokus of 1 to 4.
title: My puzzle pages
style: playful
show_level: no       # the level is on the key alone
puzzles:
  - type: word-search
    level: easy      # words run only across and down
    case: lower
    words: [cat, dog, hen, pig, fox, duck]
    per_page: 1      # a page to itself, for large letters
  - type: maze
    level: easy
    size: 7          # fewer cells make wider paths
    count: 2
    per_page: 4      # two of a page's four places, so the next section can share the page
  - type: sudoku
    size: 4
    count: 2
    per_page: 4
