# yaml-language-server: $schema=puzzlesheet.schema.json
# Vocabulary to translate and then find, with the sheet's wording in French.
title: Au marché
language: fr         # en, es, fr, de, it or pt: the wording and the filler letters follow it
landscape: yes
style: playful
words:
  - pomme: apple
  - fraise: strawberry
  - pêche: peach
  - fromage: cheese
  - légume: vegetable
  - poisson: fish
  - beurre: butter
  - pain: bread
  - gâteau: cake
  - lait: milk
puzzles:
  - type: word-search
    level: medium
    bank: clues      # pupils see the English, and look for the French; `both` prints the two side by side
