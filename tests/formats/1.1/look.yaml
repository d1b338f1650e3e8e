# A format 1 template, with every key that is newer than cardgen 1.0.
format: 1
extends: default

tile:
  frame: {shape: "{{ deck.shape }}", inset: -13mm}

token:
  ring: {if: token.side == 'front'}

front:
  stamp: {icon: seed, tint: true, color: gray, right: 5mm, bottom: 8mm, width: 3mm, height: 3mm}
  pips:
    stack: row
    left: 20mm
    right: 20mm
    top: 1mm
    height: 2mm
    gap: 1mm
    padding_x: 1mm
    padding_y: 0.2mm
    divider: gray
    fill: "linear-gradient(to right, gold, transparent)"
    elements:
      pip:
        each: range(card.number or 0)
        fill: "radial-gradient(white, gold)"
        grow: true
        min_width: 1mm
        max_width: 3mm
        min_height: 1mm
        max_height: 2mm
  imprint:
    text: "{{ game.title }}, {{ card.type }} of {{ game.decks[card.deck].count }}"
    left: 6,0mm
    right: 6mm
    bottom: 4mm
    height: 3mm
    size: 6pt
    italic: y
    keywords: false
    reminders: true
    color: gray
    min_size: 5pt
    align: justify
    features: tabular-figures
    outline: white
    outline_width: 4%
    shadow: "#dddddd"
    shadow_offset: 0.2pt

box:
  title: {size: 7u}
  picture: {fit: contain}
box_back:
  border: off
box_side:
  border: off
box_flap:
  ground: {fill: gray}

board:
  owner: {text: "{{ game.title }}: {{ board.name }}", top: 1u, height: 5u, size: 2u}
