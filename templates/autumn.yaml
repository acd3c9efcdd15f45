# yaml-language-server: $schema=puzzlesheet.schema.json
# Autumn: a maze in an apple, scrambled words, and a hidden message.
title: Autumn puzzles
logo: maple-leaf
style: playful
show_level: no
puzzles:
  - {type: maze, shape: apple, size: 20, start: hedgehog, goal: mushroom}
  - {type: scramble, theme: autumn, word_count: 6, clues: no, seed: 1}
  - {type: word-search, theme: autumn, message: leaves fall down, seed: 2}
