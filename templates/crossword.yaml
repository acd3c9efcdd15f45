# yaml-language-server: $schema=puzzlesheet.schema.json
# Crosswords from your own words and clues, and from a school topic.
title: Crosswords
puzzles:
  - type: crossword
    level: hard        # easy: clues and a word bank; medium: a bank alone; hard: clues and first letters; expert: clues
    words:             # or words_file: my-list.csv
      - root: It takes in water from the soil
      - stem: It holds the plant up
      - leaf: It makes food from sunlight
      - petal: A bright part of a flower
      - pollen: The dust that bees carry
      - seed: A new plant grows from it
      - nectar: A sweet drink for insects
      - tree trunk: It is covered in bark
      - thorn: It pricks you on a rose
      - acorn: An oak grows from it
  - type: crossword
    level: easy
    theme: winter      # each sheet draws its own words and clues from the topic
