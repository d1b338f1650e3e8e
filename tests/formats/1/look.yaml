# A format 1 template, with every key. Each later cardgen must read this file as it stands.
format: 1
extends: default
orientation: any
fonts: {note: {regular: fonts/label.ttf}}
palette: {river: "#2a6f97"}

vars:
  marks: [1, 2]
  harbours: {north: N, south: S}
  harbour: "{{ harbours[card.port] if card.port else '' }}"

layouts:
  - {if: wordless, art_share: 0.8}
  - {art_share: 0.4}
  - {art_share: 0.2, text_size: 3u}

front:
  water:
    after: panel
    pattern: stripes
    inset: 4mm
    color: "{{ palette.river }}"
    opacity: 0.1
    spacing: 3mm
    weight: 0.5pt
    angle: 10
    count: 12
    seed: 2
    low_ink: off
  badge:
    before: title
    if: harbour
    right: 5u
    top: 17u
    width: 8u
    height: 0.4in
    square: true
    clip: true
    shape: hexagon
    elements:
      ground: {fill: white, stroke: black, stroke_width: 0.3mm, dash: 1mm, radius: 1mm}
      flag: {path: M0 0L10 3L0 6Z, view: 10x6, fill: gold, flip: horizontal, rotate: 10}
      letter: {text: "{{ literal(harbour) }}", font: note, size: 9pt, markup: true}
  marks:
    each: marks
    as: mark
    icon: "{{ icon_for('Anchor') }}"
    shadow: gray
    x: "4u + {{ mark * 4 }}u"
    y: 100% - 5u
    width: 3u
    height: 3u
  art: {elements: {picture: {image: "{{ card.art }}", fit: contain}}}
  text:
    left: 6u
    bottom: 7u
    align: left
    valign: top
    padding: 1u
    paragraphs:
      origin:
        text: "{{ game.title }}, {{ deck.name }}, hand of {{ game.melds.convoy.hand }}"
        scale: 0.8
        bold: false
        italic: true
        caps: false
        leading: 1.1
        spacing: 0.2
        tracking: 0.01
        color: "{{ color | mix('black', 0.2) | readable(ground) }}"

back: {lattice: {pattern: maze}}
picture_back: {picture: {fit: cover}}
token: {ring: off}
cover: {rays: {count: 20}}
