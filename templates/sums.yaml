# yaml-language-server: $schema=puzzlesheet.schema.json
# A practice sheet with a bank of answers, from a skill or from your own questions.
title: Maths practice
puzzles:
  - type: sums
    sums: within 100   # or bonds 10, tables 6, 7, fractions, equations and others; a list mixes them
    level: hard        # easy and medium are plain sums; hard has gaps, and expert two steps
  - type: sums
    heading: Think about it
    questions:         # a sum's answer is worked out, or checked if you give one
      - 3/4 of 12
      - 7 x ? = 56
      - How many sides has a hexagon? 6
      - What is half of 90? 45
