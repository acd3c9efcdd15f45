# yaml-language-server: $schema=../templates/puzzlesheet.schema.json
# Every kind of puzzle at every level.
title: The puzzle book
seed: 7
puzzles:
  - { type: sudoku, level: &all [easy, medium, hard, expert] }
  - { type: maze, level: *all }
  - { type: word-search, level: *all, theme: space }
  - { type: bridges, level: *all }
  - { type: sunflowers, level: [easy, medium, hard, extreme, insane] }
  - { type: star-battle, level: *all }
  - { type: kakuro, level: *all }
  - { type: shikaku, level: *all }
  - { type: nonogram, level: *all }
