# yaml-language-server: $schema=puzzlesheet.schema.json
# A tray of varied puzzles that explain themselves, to copy on both sides with little ink.
title: Finished early?
style: plain
puzzles:
  - type: shikaku
    level: [easy, medium]
    per_page: 4      # two sections of two share a page
  - type: star-battle
    level: [easy, medium]
    per_page: 4
  - type: bridges
    level: [easy, medium]
    per_page: 4
  - type: sudoku
    level: [easy, medium]
    per_page: 4
