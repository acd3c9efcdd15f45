# yaml-language-server: $schema=puzzlesheet.schema.json
# Number bonds to ten for young children, and then a message to crack with sums.
title: Number bonds
age: 6
sums: bonds 10         # or bonds 20, bonds 100
puzzles:
  - type: sums
  - type: cryptogram
    text: well done
    sums: bonds 10
