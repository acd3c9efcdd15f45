# yaml-language-server: $schema=puzzlesheet.schema.json
# A party sheet for each guest, with a birthday message hidden in it.
title: Party puzzles 🎉
logo: balloon
style: playful
show_level: no
pupils: 8            # or list the guests' names
theme: party
puzzles:
  - {type: word-search, message: happy birthday}
  - {type: maze, shape: star, start: clown, goal: cake}
