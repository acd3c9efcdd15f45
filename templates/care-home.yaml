# yaml-language-server: $schema=puzzlesheet.schema.json
# A large-print book for a care home, with short answers at the back and no line for a name.
title: Puzzles for the afternoon
large_print: yes     # the answers too
style: plain         # black on white
answers: brief       # without scores and the names of techniques
name_line: no
show_level: no
book:
  cover:
    subtitle: In large print
    author: The activities team
  gutter: 10mm       # room for a binder's holes
puzzles:
  - type: word-search
    heading: In the garden
    words: [rose, tulip, daisy, robin, bench, spade, hedge, apple]
  - type: word-search
    heading: Time for tea
    words: [kettle, scone, butter, saucer, sugar, cake, milk, spoon]
  - type: sudoku
    size: 6
    count: 2
  - type: maze
    size: 10
    count: 2
    per_page: 1
