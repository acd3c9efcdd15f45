# yaml-language-server: $schema=puzzlesheet.schema.json
# One spelling list as five days' sheets that get harder, a page a day, with different puzzles for each pupil.
title: This week's spellings
pupils: 4            # or list their names; `groups` can each have their own `words`
words: [knight, thumb, island, wrist, autumn, castle, gnome, answer, scissors, honest]   # typed once, for all five days
puzzles:
  - {type: word-search, heading: Monday, per_page: 1, case: lower}
  - {type: missing-letters, heading: Tuesday, per_page: 1, case: lower}
  - {type: crossword, heading: Wednesday, per_page: 1, case: lower, level: medium}
  - {type: missing-letters, heading: Thursday, per_page: 1, case: lower, level: hard}
  - {type: scramble, heading: Friday, per_page: 1, case: lower, level: hard}
