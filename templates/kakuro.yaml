# yaml-language-server: $schema=puzzlesheet.schema.json
# Crosswords of sums, for practising addition and number bonds.
title: Cross sums
puzzles:
  - type: kakuro
    level: easy        # easy, medium, hard or expert; no easy sum is over 20
    count: 4
    size: 7            # 5 to 12, with the top row and left column of sums
  - type: kakuro
    level: medium
    count: 4
