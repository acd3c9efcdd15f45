# yaml-language-server: $schema=puzzlesheet.schema.json
# One spelling list as five days' sheets, a page a day, with different puzzles for each pupil.
title: This week's spellings
pupils: 4            # or list their names
words:               # typed once, for all five days
  - knight: He wore armour and rode a horse
  - thumb: Your shortest, thickest finger
  - island: Land with water all round it
  - wrist: It joins your hand to your arm
  - autumn: The season when leaves fall
  - castle: A strong home for a king or queen
  - gnome: A little garden man in a pointed hat
  - answer: What you give to a question
  - scissors: You cut paper with them
  - honest: Always telling the truth
puzzles:
  - {type: word-search, heading: Monday, per_page: 1, case: lower}
  - {type: scramble, heading: Tuesday, per_page: 1, case: lower}
  - {type: crossword, heading: Wednesday, per_page: 1, case: lower}
  - {type: word-search, heading: Thursday, per_page: 1, case: lower, level: medium, bank: clues}
  - {type: crossword, heading: Friday, per_page: 1, case: lower, level: hard}
