# yaml-language-server: $schema=puzzlesheet.schema.json
# Spring: a chick to take to its nest, words in a heart, and a picture sudoku.
title: Spring puzzles
logo: tulip
style: playful
show_level: no
theme: spring
puzzles:
  - {type: maze, shape: circle, start: chick, goal: nest}
  - {type: sudoku, symbols: [tulip, bee, rabbit, egg], strip: no}
  - {type: word-search, shape: heart}
