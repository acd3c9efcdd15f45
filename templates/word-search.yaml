# yaml-language-server: $schema=puzzlesheet.schema.json
# Word searches from your own words, from a school topic, and with clues to work out.
title: Word hunt
puzzles:
  - type: word-search
    level: easy        # easy: across and down; medium adds diagonals; hard and expert add backwards
    case: lower        # for early readers; the default is upper
    words: [otter, heron, reed, willow, newt, swan, stream, water vole]   # or words_file: my-list.txt
    # pictures: yes    # each word with its picture, where there is one
  - type: word-search
    level: hard
    theme: space       # each sheet draws its own words from the topic
    shape: star        # or circle, heart, an emoji, a picture file
    message: Reach for the stars, and keep looking up!   # the leftover letters spell it
  - type: word-search
    directions: [across, down, diagonal]   # in place of a level; also backwards and up
    bank: clues        # words, clues, both or none
    words:
      - root: it takes in water from the soil
      - stem: it holds the plant up
      - leaf: it makes food from sunlight
      - petal: a bright part of a flower
      - pollen: the dust that bees carry
      - seed: a new plant grows from it
      - nectar: a sweet drink for insects
      - bark: the skin of a tree
