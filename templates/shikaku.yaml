# yaml-language-server: $schema=puzzlesheet.schema.json
# Rectangles of a given area, for a lesson on factors and times tables.
title: Rectangles and area
puzzles:
  - type: shikaku
    level: easy        # easy, medium, hard or expert
    count: 4
    size: 7            # areas up to 12; from 10x10 they go up to 24
  - type: shikaku
    level: medium
    count: 4
