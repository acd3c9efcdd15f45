# yaml-language-server: $schema=puzzlesheet.schema.json
# Islands to join with bridges: small sums to warm up, then boards that need a "what if".
title: Bridges
puzzles:
  - type: bridges
    level: easy        # counting alone; medium is the same on a larger board
    count: 4
  - type: bridges
    level: hard        # one or two chains; expert has three or more
    count: 2
    size: 10           # or width x height, from 5 to 25
    # score: 50-59     # the harder half of hard
