# yaml-language-server: $schema=../templates/puzzlesheet.schema.json
# Sudokus, mazes and word searches at all four levels.
title: Friday puzzles
seed: 7
puzzles:
  - type: sudoku
    level: [easy, medium, hard, expert]
  - type: maze
    level: [easy, medium, hard, expert]
  - type: word-search
    level: [easy, medium, hard, expert]
    words: [otter, heron, kingfisher, dragonfly, water vole, willow, trout, moorhen, newt, reed, mayfly, swan]
    per_page: 2
