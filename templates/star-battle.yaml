# yaml-language-server: $schema=puzzlesheet.schema.json
# Pure logic with no arithmetic: one star in every row, column and region.
title: Star battle
puzzles:
  - type: star-battle
    level: easy        # easy, medium, hard or expert
    count: 4
  - type: star-battle
    level: medium
    count: 4
    size: 7            # from 5 to 10; at 10 there are two stars each, unless `stars: 1`
