# yaml-language-server: $schema=puzzlesheet.schema.json
# A picture that appears as the sums are coloured in, another for each child.
title: What is hiding?
age: 7
puzzles:
  - type: colouring
    sums: tables 2, 5, 10   # or your own `questions`; for the youngest, `counting: dots`
    season: spring          # or `picture: owl`, or neither
