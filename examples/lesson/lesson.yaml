# yaml-language-server: $schema=../../templates/puzzlesheet.schema.json
# A page for each child of a class list, from this week's words.
title: Down by the river
age: 8
pages: 1
pupils_file: class.csv
puzzles:
  - {type: word-search, words_file: words.txt}
  - {type: maze, size: 12}
  - {type: sudoku, size: 6}
