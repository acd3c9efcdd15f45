title: Format two
seed: 2026-12-25
paper: 6x9in
answers: brief
date: 12 March
footer: Class 4
wording: { key: Solutions }
book: { cover: { subtitle: A secret and a group }, contents: yes, gutter: 10mm }
pupils:
  - { group: Owls, level: medium, pupils: [Zoë] }
  - { name: Dev, large_print: yes }
puzzles:
  - { type: word-search, for: Owls, bank: clues, words: [otter: it swims, heron: it wades, newt: it crawls, vole: it digs] }
  - { type: sudoku, size: 6, pupil_levels: no }
