# yaml-language-server: $schema=puzzlesheet.schema.json
# Five minutes of mixed sums to start a secondary lesson, and a cross-number for those who finish.
title: Starter
age: 13
style: plain
puzzles:
  - type: sums
    sums: [fractions, percentages, negatives, equations]
    level: hard
    question_count: 12
  - type: crossword
    heading: Cross-number
    sums: within 1000
    level: expert
    question_count: 8
