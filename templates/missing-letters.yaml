# yaml-language-server: $schema=puzzlesheet.schema.json
# A spelling list with gaps where it is hard to spell, or at the letters that you name.
title: Mind the gaps
puzzles:
  - type: missing-letters
    level: medium      # easy and medium have a word bank; hard and expert have none
    case: lower
    words: [knight, thumb, island, autumn, castle, answer, scissors, honest]
  - type: missing-letters
    heading: ai or ay?
    case: lower
    gaps: [ai, ay]
    words: [train, paint, snail, again, crayon, today, holiday, spray]
