title: Format three
seed: 2026-12-31
reprint: yes
wording: { key: Solutions }
pupils:
  - { group: Owls, level: hard, pupils: [Zoë] }
  - { name: Dev, large_print: yes }
puzzles:
  - { type: crossword, for: Owls, level: expert, words: [otter: it swims, heron: it wades, newt: it crawls, "-15": 5 − 20] }
  - { type: cryptogram, for: Dev, level: hard, text: Still waters run deep }
  - { type: sudoku, size: 6, pupil_levels: no }
