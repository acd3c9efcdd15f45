title: Format one
instructions: Every kind, and most options.
seed: 2026-12-25
paper: letter
style: playful
language: de
landscape: no
large_print: no
duplex: yes
show_level: no
same_puzzles: no
pupils:
  - Zoë
  - { group: Owls, level: hard, pupils: 1 }
puzzles:
  - { type: sudoku, level: [easy, expert], symmetry: rotational, pencil_marks: yes, heading: Numbers }
  - { type: maze, score: 25-35, size: 12x9, count: 2, per_page: 2, shuffle: [2], instructions: Use a pencil. }
  - type: word-search
    grade: medium
    case: lower
    bank: clues
    avoid: [nein]
    words: [Straße: street, Bär: bear, Baum: tree, Haus: house, Wald: forest, Wiese: meadow, Fluss: river]
  - { type: bridges, level: expert }
  - { type: sunflowers, level: [medium, insane] }
  - { type: star-battle, level: expert }
  - { type: kakuro, level: medium }
  - { type: shikaku, level: expert }
  - type: nonogram
    picture: |
      ..#..
      .###.
      #####
      .#.#.
      .###.
