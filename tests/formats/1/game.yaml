# Format 1, with every key. Each later cardgen must read this file as it stands.
format: 1
title: River Traders
designer: The cardgen project
players: 2-4
notice: Free to print and play.
rulebook: rules.md
placeholders: false

theme:
  template: look.yaml
  icon: sailboat
  fonts:
    title: cinzel
    label:
      regular: fonts/label.ttf
      bold: fonts/label.ttf
      italic: fonts/label.ttf
      bold_italic: fonts/label.ttf
  palette: {ink: "#1d2430", accent: teal}

print:
  paper: a4
  backs: duplex
  flip: long
  offset: 0.5mm,-1mm
  bleed: 1mm
  gap: 2mm
  ink: color
  booklet: true

types:
  cargo: {name: Cargo, color: "#b5651d", icon: wooden-crate}
  crew: {name: Crew, color: "#2a6f97", icon: pirate-captain, text: Discard to draw 2 cards.}
  weather:

fields:
  value: {kind: integer, name: Worth, min: 1, max: 9, required: true}
  weight: {kind: number}
  port: {kind: choice, of: [north, south]}
  rare: {kind: boolean}
  motto: {kind: text}

effects:
  draw:
    params:
      cards: {kind: integer, name: Cards, min: 1, max: 5}
    text: "Draw **{{ cards }}** {{ 'card' | plural(cards) }}."
  sail:
    params:
      to: {kind: choice, of: [north, south], many: true, default: north}
      fee: {kind: integer, required: false}
    text: "{{ card.name }} sails {{ to | listed('or') }}{% if fee %} for {{ fee }}{% endif %}."
  rest: {text: Skip a turn.}

x-staple: &staple {type: cargo, count: 3, port: north}

decks:
  main:
    name: River Deck
    size: poker
    template: look.yaml
    color: "#1f4f5f"
    icon: anchor
    cards:
      - {<<: *staple, name: Salt, value: 2, weight: 1.5, icon: salt-shaker}
      - {<<: *staple, name: Wool, value: 3, port: south, icon: wool}
      - {name: Pilot, type: [crew, cargo], value: 5, rare: true, effects: [draw: {cards: 2}]}
      - name: Cook
        type: crew
        value: 1
        motto: Waste nothing
        text: "Gain :two-coins: **2**."
        flavor: Soup again.
        art: art/river.png
        effects: [sail: {to: [north, south], fee: 1}]
        back:
          name: Cook, Asleep
          type: crew
          text: Wake at dawn.
          flavor: No soup.
          effects: rest
          icon: night-sleep
          art: art/river.png
      - {name: Silk, type: cargo, value: 9, count: 0}
    expect:
      - {count: 8}
      - {where: {type: crew}, count: {min: 2, max: 4}}
      - {where: {type: cargo}, each: port, count: 3}
      - {where: {value: {min: 1, max: 3}}, sum: value, total: {min: 16, max: 16}}
  weather:
    size: 44x67mm
    cards: weather.csv
    columns: {name: 1, value: 2, type: 3}
    header: false
    encoding: cp1252
    back:
      name: Weather
      type: weather
      text: Turn one each round.
      flavor: Look up.
      effects: [sail]
      icon: raining
      art: art/river.png
  ports:
    cards: ports.xlsx
    sheet: Ports

melds:
  convoy:
    name: Convoy
    deck: main
    hand: 5
    slots: {cargo: 3, crew: {min: 1, max: 2}}
    size: {min: 3, max: 5}
    score: {sum: value, by_size: {4: 1, 5: 3}}
    redraw: 1
    expect: {chance: {min: 25%, max: 100%}, mean_score: {min: 1, max: 20}}
  route:
    deck: main
    hand: 4
    size: 2
    where: {type: cargo}
    same: port
    run: value
    wild: {rare: true}

contests:
  race:
    name: The Race
    between: [convoy, route]
    ties: route
    first_to: 3
    expect:
      win: {min: 10%, max: 100%}
      tie: {min: 0, max: 0.5}
      loss: {min: 0%, max: 50%}
      match: {min: 10%, max: 100%}

tokens:
  - {name: Coin, count: 20, shape: circle, size: 20mm, icon: two-coins, color: "#c9a227", text: "1"}
  - {name: Dock, shape: square, size: 1in, art: art/river.png}
  - {name: Buoy, shape: hexagon}
