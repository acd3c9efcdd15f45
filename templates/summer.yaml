# yaml-language-server: $schema=puzzlesheet.schema.json
# Summer: a honeycomb maze, a crossword, and a hidden boat.
title: Summer puzzles
logo: sun
style: playful
show_level: no
theme: summer
puzzles:
  - {type: maze, shape: hexagon, start: bee, goal: sunflower}
  - {type: nonogram, picture: sailboat}
  - {type: crossword}
