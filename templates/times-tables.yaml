# yaml-language-server: $schema=puzzlesheet.schema.json
# Times tables for three groups, each with its own tables, and other sums for every child.
title: Times tables
age: 8
pages: 1
pupils:
  - {group: Red, pupils: [Ada, Ben]}
  - {group: Green, pupils: [Chloe, Dev]}
  - {group: Blue, pupils: [Elif, Finn]}
groups:
  Red: {sums: "tables 2, 5, 10"}   # inside braces, a text with commas needs quotes
  Green: {sums: "tables 3, 4, 8", level: medium}
  Blue: {sums: "tables 6, 7, 9", level: hard}
puzzles:
  - type: sums
