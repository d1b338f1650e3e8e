# A format 1 template, with every key that is newer than cardgen 1.0.
format: 1
extends: default

front:
  imprint:
    text: "{{ game.title }}, {{ card.type }} of {{ game.decks[card.deck].count }}"
    left: 6,0mm
    right: 6mm
    bottom: 4mm
    height: 3mm
    size: 6pt
    italic: y
    color: gray
    min_size: 5pt
    align: justify
    features: tabular-figures
    outline: white
    outline_width: 4%
    shadow: "#dddddd"
    shadow_offset: 0.2pt
