# yaml-language-server: $schema=puzzlesheet.schema.json
# Winter: a maze in a fir tree, words in a star, and a code to crack.
title: Winter puzzles
logo: snowman
style: playful
show_level: no
theme: winter
puzzles:
  - {type: maze, shape: christmas-tree, size: 24, start: sledge, goal: present}
  - {type: word-search, shape: star}
  - {type: cryptogram, text: Every snowflake has six sides}
