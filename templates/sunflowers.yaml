# yaml-language-server: $schema=puzzlesheet.schema.json
# Flowers to find from number clues, with a worked example on the sheet for those new to the rules.
title: Sunflowers
puzzles:
  - type: sunflowers
    level: easy        # easy, medium, hard, extreme or insane
    count: 4
    size: 6            # or width x height, from 5 to 14
  - type: sunflowers
    level: medium
    count: 4
    min_subsets: 3     # practise one idea; also min_overlaps, min_what_ifs, min_chain_depth
