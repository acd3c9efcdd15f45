# yaml-language-server: $schema=puzzlesheet.schema.json
# First puzzles for ages four to six, with pictures, and examples that need no reading.
title: My puzzles
age: 5               # small boards, lower case, large type, and a worked example beside each puzzle
logo: sun            # an emoji, or a name from `puzzlesheet pictures`
style: playful
show_level: no       # the level is on the key alone
words: [cat, dog, hen, pig]
puzzles:
  - type: maze
    start: mouse
    goal: cheese
    per_page: 1      # a page to itself
  - type: word-search
    pictures: yes    # each word has its picture
    per_page: 1
  - type: sudoku
    symbols: [dog, cat, frog, fish]    # with the missing ones to cut out and stick
    per_page: 1
