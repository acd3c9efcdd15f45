# yaml-language-server: $schema=puzzlesheet.schema.json
# Number squares for practising sums and times tables.
title: Number cages
puzzles:
  - type: calcudoku
    level: easy        # easy, medium, hard or expert
    count: 4
    operations: [add, subtract]
  - type: calcudoku
    level: medium
    count: 4
    size: 5            # from 3 to 9
    operations: [multiply, divide]
