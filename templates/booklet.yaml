# yaml-language-server: $schema=puzzlesheet.schema.json
# A booklet to fold and staple, with a cover, contents and the answers at the back.
title: The holiday puzzle book
paper: a4            # each side of a sheet holds two pages; print on both sides, flipped on the short edge
book:
  cover:
    subtitle: Twelve puzzles for a rainy day
    author: The puzzle club
  contents: yes
  fold: yes
puzzles:
  - type: maze
    level: [easy, medium]
    count: 2
  - type: word-search
    level: easy
    theme: ocean
  - type: word-search
    level: medium
    theme: space
  - type: sudoku
    size: 6
    level: [easy, medium]
    count: 2
  - type: bridges
    level: easy
    count: 2
