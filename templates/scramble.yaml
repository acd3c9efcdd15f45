# yaml-language-server: $schema=puzzlesheet.schema.json
# Words to unscramble, from your own list and from a school topic.
title: Mixed-up words
puzzles:
  - type: scramble
    level: easy        # easy: a word bank and first letters; medium: a bank; hard: first letters; expert: neither
    case: lower        # for early readers; the default is upper
    words: [otter, heron, reed, willow, newt, swan, stream, water vole]   # or words_file: my-list.txt
  - type: scramble
    level: hard
    theme: space       # each sheet draws its own words from the topic
    clues: yes         # no leaves the clues out
