# yaml-language-server: $schema=puzzlesheet.schema.json
# Mazes that climb from a first pencil trail to a full page.
title: Find the way
puzzles:
  - type: maze
    level: easy        # easy, medium, hard or expert
    count: 4
    per_page: 4
    start: 🐭          # an emoji, or a name from `puzzlesheet pictures`
    goal: 🧀
  - type: maze
    level: medium
    count: 2
    size: 24x14        # width x height; every level exists at every size
    per_page: 2
  - type: maze
    level: hard
    shape: circle      # or hexagon, or triangle
    start: 🐝
    goal: 🌻
  - type: maze
    level: expert
    shape: heart       # the outline of any plump picture
