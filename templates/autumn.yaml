# yaml-language-server: $schema=puzzlesheet.schema.json
# Autumn: a maze in an apple, scrambled words, and a hidden message.
title: Autumn puzzles
logo: maple-leaf
style: playful
show_level: no
theme: autumn
puzzles:
  - {type: maze, shape: apple, size: 20, start: hedgehog, goal: mushroom}
  - {type: scramble, word_count: 6, clues: no}
  - {type: word-search, message: leaves fall down}
