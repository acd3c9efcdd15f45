# yaml-language-server: $schema=puzzlesheet.schema.json
# Pairs to join with a ruler. The letters that are left spell a message.
title: Join them up
puzzles:
  - type: match
    sums: fractions
  - type: match
    heading: French animals
    words: ["le chat: cat", "le chien: dog", "le cheval: horse", "la vache: cow", "le lapin: rabbit", "la souris: mouse"]
    message: Très bien
