# yaml-language-server: $schema=puzzlesheet.schema.json
# A word search, a maze and four sudokus, with the commonest options explained.
# Save it, change it, and run:  puzzlesheet make FILE.yaml

title: Friday puzzles
paper: a4                    # a4, letter, a5, a3, legal, or a size such as 6x9in
language: en                 # of the printed wording: en, es, fr, de, it or pt
style: classic               # classic, playful, or plain to save ink
# pages: 2                   # fits each pupil's puzzles into so many pages
# seed: 7                    # the same seed gives the same sheets; left out, each run is new
# pupils: [Ada, Ben, Chloe]  # a named sheet for each, with different puzzles

words: [otter, heron, kingfisher, dragonfly, water vole, willow, trout, moorhen, newt, reed, mayfly, swan]
puzzles:
  - type: word-search
    level: medium            # easy, medium, hard or expert: see `puzzlesheet levels`

  - type: maze
    level: hard
    # size: 20x24            # width x height; left out, it follows the level

  - type: sudoku
    level: [easy, medium]    # a list makes `count` of each
    count: 2
    per_page: 4              # 1, 2, 4 or 6
