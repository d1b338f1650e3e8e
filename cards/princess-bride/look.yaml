# A storybook: a page in a cloth binding, with a silhouette for its picture and a ribbon in its corner.
format: 1

vars:
  color: "{{ types[0].color if types else palette.accent }}"
  hero: "{{ 'main-character' in card.types }}"
  wash: "{{ palette.gold if hero else color }}"
  sided: "{{ card.side in ['westley', 'humperdinck'] }}"
  emblem: "{{ none if card.art else card.icon or types[0].icon }}"
  gilt: "{{ palette.accent if low_ink else palette.gold }}"
  bonuses: "{{ card.effects | selectattr('id', 'eq', 'bonus') | map(attribute='params') | list }}"
  amounts: "{{ bonuses | map(attribute='add') | unique | map('signed') | map('replace', '-', '−') | list }}"
  # The rolls that any of them changes. An Obstacle never meets a Sword fight.
  rolls: "{% for b in bonuses %}{{ 'wits strength' if 'obstacle' in b.values() else b.to | join(' ') }} {% endfor %}"
  symbol: "{{ 'paw-print' if card.species == 'animal' else types[0].icon if types else none }}"
  # Each column, and the bonuses that count in it.
  columns:
    - {name: Chase, takes: [chase, all]}
    - {name: Escape, takes: [escape, all]}
    - {name: Wits, takes: [wits, fight, all]}
    - {name: Strength, takes: [strength, fight, all]}
    - {name: Sword, takes: [sword, fight, all]}
  reminder: >-
    {{ 'Recruit it to defend. It takes no attachments.' if card.species == 'animal'
    else '' if 'event' in card.types or 'Attach to' in card.text or '*Play ' in card.text else types[0].text }}
  arch: M0 100V24C0 15 5 12 12 12C14 3 36 7 50 0C64 7 86 3 88 12C95 12 100 15 100 24V100Z

front:
  binding: {fill: "{{ palette.frame }}", low_ink: off}
  pages:
    each: range(3)
    left: 2.4u
    top: "{{ 3.2 - index * 0.4 }}u"
    right: "{{ 2.2 + index * 0.5 }}u"
    bottom: "{{ 2.2 + index * 0.4 }}u"
    radius: 1u
    fill: "{{ palette.paper | mix(palette.gold, 0.5 - index * 0.25) }}"
    stroke: "{{ palette.gold | mix(palette.ink, 0.35) }}"
    stroke_width: 0.08u
    low_ink: {each: range(1), top: 2.4u, right: 2.4u, bottom: 2.4u, fill: none, stroke: "{{ palette.gold }}", stroke_width: 0.15u}
  art:
    if: types
    left: 5u
    right: 5.6u
    top: 14u
    height: 38u
    elements:
      scene:
        path: "{{ arch }}"
        clip: true
        low_ink: off
        elements:
          sky: {fill: "{{ wash | mix(palette.paper, 0.1 if hero else 0.42) }}"}
          glow:
            each: range(4)
            shape: circle
            width: "{{ 58 - index * 8.5 }}u"
            height: "{{ 58 - index * 8.5 }}u"
            y: 49%
            fill: "{{ wash | mix(palette.paper, (0.3 + index * 0.2) if hero else (0.56 + index * 0.135)) }}"
          castle: {icon: elven-castle, right: 1.4u, top: 16.9u, width: 7.5u, height: 7.5u, color: "{{ wash | mix(palette.paper, 0 if hero else 0.3) }}"}
          far: {path: M0 70C14 58 30 62 46 72S78 58 100 61V100H0Z, fill: "{{ wash | mix(palette.paper, 0.15 if hero else 0.4) }}"}
          near: {path: M0 80C20 90 36 78 56 83S86 88 100 78V100H0Z, fill: "{{ color | mix(palette.paper, 0.2) }}"}
      picture: {image: "{{ card.art }}", path: "{{ arch }}"}
      edge: {path: "{{ arch }}", stroke: "{{ color }}", stroke_width: 0.7u, low_ink: {stroke_width: 0.15u}}
      gilding: {path: "{{ arch }}", stroke: "{{ palette.gold }}", stroke_width: 0.25u, low_ink: off}
      icon:
        icon: "{{ emblem }}"
        top: 5.6u
        height: 27.5u
        color: "{{ color | mix('black', 0.55) }}"
        stroke: "{{ wash | mix(palette.paper, 0.92) }}"
        stroke_width: 0.6u
        low_ink: {top: 7u, height: 25u, color: white, stroke: "{{ color }}", stroke_width: 0.45u}
  title:
    text: "{{ card.name }}"
    markup: false
    left: "{{ 15 if types else 13 }}u"
    right: "{{ 5.5 if types else 13 }}u"
    top: 4u
    height: "{{ 9.6 if types else 8 }}u"
    font: title
    bold: true
    italic: true
    size: 5.6u
    leading: 0.95
    low_ink: {size: 5u}
  ribbon:
    if: types
    left: 4.2u
    width: 9.6u
    top: 0
    height: "{{ 13 + 6 * amounts | length + (8.6 if sided else 0) }}u"
    elements:
      tail:
        top: 100% - 0.2u
        height: 3.6u
        path: M0 0V100L50 35L100 100V0
        fill: "{{ color }}"
        low_ink: {top: 100%, fill: white, stroke: "{{ color }}", stroke_width: 0.2u}
      band: {top: 2u, fill: "{{ color }}", low_ink: {top: 2.4u, bottom: -0.1u, path: M0 100V0H100V100, fill: white, stroke: "{{ color }}", stroke_width: 0.2u}}
      stitches: {left: 0.6u, right: 0.6u, top: 2u, bottom: -2.2u, path: M0 0V100M100 0V100, stroke: "{{ palette.gold }}", stroke_width: 0.15u, low_ink: off}
  corner: {if: types, icon: "{{ symbol }}", x: 9u, top: 4.6u, width: 7u, height: 7u, color: white, low_ink: {color: "{{ color }}", width: 6u}}
  amount: {each: amounts, text: "{{ item }}", x: 9u, width: 8u, top: "{{ 12.4 + 6 * index }}u", height: 6u, font: label, bold: true, size: 5.8u, color: white, low_ink: {color: "{{ color }}"}}
  side:
    if: sided
    x: 9u
    width: 7.6u
    top: "{{ 13.2 + 6 * amounts | length }}u"
    height: 7.6u
    elements:
      seal:
        shape: circle
        fill: "{{ 'white' if card.side == 'westley' else palette.ink }}"
        stroke: "{{ palette.gold }}"
        stroke_width: 0.3u
        low_ink: {fill: none, stroke: "{{ palette.ink }}", stroke_width: 0.15u}
      sign:
        icon: "{{ 'plain-mask' if card.side == 'westley' else 'plain-crown' }}"
        inset: "{{ 10 if card.side == 'westley' else 18 }}%"
        color: "{{ palette.ink if card.side == 'westley' or low_ink else palette.gold }}"
  scroll:
    if: types
    width: 46u
    x: 31.5u
    top: 49u
    height: 6.6u
    elements:
      ends:
        view: 46x6.6
        path: M0 1.4H7V6.6H0L2 4ZM46 1.4H39V6.6H46L44 4Z
        fill: "{{ color | mix('black', 0.35) }}"
        low_ink: {fill: white, stroke: "{{ color }}", stroke_width: 0.15u}
      face:
        left: 4.5u
        right: 4.5u
        bottom: 1.3u
        fill: "{{ color }}"
        stroke: "{{ palette.gold }}"
        stroke_width: 0.2u
        low_ink: {fill: white, stroke: "{{ color }}", stroke_width: 0.15u}
  type:
    if: types
    text: "{{ card.species | default('') }} {{ types[0].name }}"
    x: 31.5u
    width: 35u
    top: 49u
    height: 5.3u
    font: title
    bold: true
    caps: true
    tracking: 0.08
    size: 3u
    color: white
    low_ink: {color: "{{ color }}"}
  text:
    if: types
    left: 5.5u
    right: 6u
    top: 56.2u
    bottom: "{{ 14.4 if amounts else 10.5 }}u"
    size: 3.4u
    leading: 1.15
    spacing: 0.14
    paragraphs:
      only: {if: sided, text: "{{ card.side }} only", font: label, bold: true, caps: true, tracking: 0.1, scale: 0.7, color: "{{ color }}"}
      rules: {text: "{{ card.text }}"}
      flavor: {text: "{{ card.flavor }}", font: title, italic: true, scale: 0.85, color: "{{ color }}"}
      reminder: {text: "{{ reminder }}", font: title, italic: true, scale: 0.76, leading: 1.05, color: "{{ palette.ink | mix('white', 0.22) }}"}
  bonuses:
    if: amounts
    left: 4.2u
    right: 4.8u
    bottom: 4.4u
    height: 9.2u
    elements:
      column:
        each: columns
        left: "{{ index * 20 }}% + 0.15u"
        width: 20% - 0.3u
        elements:
          empty:
            if: not item.takes | select('in', rolls) | list
            elements:
              cell: {radius: 1u, fill: "{{ palette.paper | mix(palette.gold, 0.2) }}", low_ink: off}
              dot: {shape: diamond, y: 6u, width: 1u, height: 1u, fill: "{{ palette.gold }}"}
              name: {text: "{{ item.name }}", top: 0.5u, height: 3u, font: label, size: 7pt, color: "{{ palette.ink | mix('white', 0.28) }}"}
          filled:
            if: item.takes | select('in', rolls) | list
            elements:
              cell: {radius: 1u, fill: "{{ color }}", low_ink: {fill: none, stroke: "{{ color }}", stroke_width: 0.2u}}
              name: {text: "{{ item.name }}", top: 0.5u, height: 3u, font: label, bold: true, size: 7pt, color: "{{ color if low_ink else 'white' }}"}
              value:
                text: >-
                  {% for b in bonuses if item.takes | select('in', ['wits', 'strength'] if 'obstacle' in b.values() else b.to) | list
                  %}{{ b.add | signed | replace('-', '−') }}{% endfor %}
                top: 3.2u
                font: label
                bold: true
                size: 5.4u
                color: "{{ color if low_ink else 'white' }}"
  tailpiece:
    if: types and not amounts
    x: 31.5u
    width: 34u
    bottom: 5u
    height: 4.4u
    low_ink: {width: 22u, height: 2.9u}
    elements: &flourish
      spray:
        each: [none, horizontal]
        flip: "{{ item }}"
        elements:
          stem: {view: 200x26, path: M108 13C122 13 128 3 142 3C154 3 155 16 147 17C142 17 141 11 145 10M118 11C134 8 142 25 160 23C176 21 180 11 200 13M168 21C174 14 172 6 166 6C162 6 162 11 165 11, stroke: "{{ gilt }}", stroke_width: 5%}
          leaves: {view: 200x26, path: M120 11C119 4 124 1 130 0C129 6 126 10 120 11ZM126 14C124 21 130 25 136 26C135 20 132 15 126 14ZM180 16C181 8 186 5 192 5C191 11 186 15 180 16ZM178 18C181 24 187 25 192 23C188 18 183 17 178 18Z, fill: "{{ gilt }}"}
      heart: {icon: plain-heart, inset: 20%, color: "{{ gilt }}"}
  summary:
    if: not types
    elements:
      icons: {each: [7.5, 55.5], icon: "{{ card.icon }}", x: "{{ item }}u", y: 8u, width: 6u, height: 6u, color: "{{ color }}"}
      rule: {x: 31.5u, width: 30u, top: 11.4u, height: 3.8u, elements: *flourish}
      text: {text: "{{ card.text }}", left: 5.5u, right: 6u, top: 16u, bottom: 5u, font: label, size: 3.3u, align: left, leading: 1.12}

back:
  cloth: &cloth {fill: "{{ palette.frame }}", low_ink: off}
  quilting: &quilting {pattern: lattice, spacing: 6u, angle: 55, weight: 0.18u, color: "{{ palette.frame | mix(palette.gold, 0.2) }}", low_ink: off}
  cartouche:
    width: 47u
    height: 66u
    elements:
      plate:
        each: [0, 1.3]
        inset: "{{ item }}u"
        path: M50 0C58 7 78 3 84 14C96 15 94 28 95 36C96 43 100 45 100 50S96 57 95 64C94 72 96 85 84 86C78 97 58 93 50 100C42 93 22 97 16 86C4 85 6 72 5 64C4 57 0 55 0 50S4 43 5 36C6 28 4 15 16 14C22 3 42 7 50 0Z
        fill: "{{ palette.frame | mix('black', 0.3) }}"
        stroke: "{{ gilt }}"
        stroke_width: "{{ 0.2 if index else 0.6 }}u"
        low_ink: {fill: none, stroke_width: 0.2u}
      rose: {icon: "{{ game.icon }}", top: 8.5u, height: 23u, color: "{{ palette.gold }}", low_ink: {color: white, stroke: "{{ gilt }}", stroke_width: 0.6u}}
      title: {text: "{{ game.title }}", left: 5u, right: 5u, top: 33u, height: 15u, font: title, bold: true, italic: true, size: 6.4u, leading: 1, color: "{{ palette.ink if low_ink else palette.paper }}"}
      rule: {width: 30u, top: 50u, height: 4u, elements: *flourish}

token:
  ground: {fill: "{{ token.color }}", low_ink: off}
  ring: {shape: circle, inset: 5%, stroke: "{{ gilt }}", stroke_width: 1.2%, low_ink: {stroke: "{{ palette.gold }}", stroke_width: 0.6%}}
  pearls:
    each: range(24)
    rotate: "{{ index * 15 }}"
    low_ink: off
    elements:
      pearl: {shape: circle, y: 9%, width: 2.2%, height: 2.2%, fill: "{{ palette.gold }}"}
  icon: {icon: "{{ token.icon }}", top: 16%, height: 42%, color: "{{ palette.gold }}", low_ink: {color: white, stroke: "{{ token.color }}", stroke_width: 2.6%}}
  label: {text: "{{ token.text }}", left: 19%, right: 19%, top: 58%, height: 18%, font: title, bold: true, italic: true, size: 11u, color: "{{ palette.ink if low_ink else 'white' }}"}

cover:
  cloth: *cloth
  quilting: *quilting
  plate: {inset: 3u, radius: 1u, fill: "{{ palette.frame | mix('black', 0.3) }}", stroke: "{{ gilt }}", stroke_width: 0.35u, low_ink: {fill: none, stroke_width: 0.12u}}
  line: {inset: 3.9u, radius: 0.5u, stroke: "{{ gilt }}", stroke_width: 0.1u}
  title: {text: "{{ game.title }}", left: 8u, right: 8u, top: 7u, height: 24% - 5u, font: title, bold: true, italic: true, size: 7.6u, leading: 0.98, color: "{{ palette.ink if low_ink else palette.paper }}"}
  picture:
    left: 8u
    right: 8u
    top: 24% + 4u
    bottom: 19u
    elements:
      scene:
        path: "{{ arch }}"
        clip: true
        elements:
          sky: {fill: "#dd8f6c", low_ink: off}
          glow: {each: range(5), shape: circle, y: 55%, width: "{{ 66 - index * 10.5 }}u", height: "{{ 66 - index * 10.5 }}u", fill: "{{ '#e6a575' | mix('#fff3cf', index / 4) }}", low_ink: off}
          birds: {each: [[20, 26], [27, 20], [76, 24]], x: "{{ item[0] }}%", y: "{{ item[1] }}%", width: 3u, height: 1u, path: M0 30Q30 -20 50 100Q70 -20 100 30, stroke: "{{ palette.accent }}", stroke_width: 0.18u}
          sea: {top: 80%, fill: "#b9646a", low_ink: {height: 0.1u}}
          waves: {each: [[80, 86], [92, 90], [76, 94], [88, 97]], x: "{{ item[0] }}%", y: "{{ item[1] }}%", width: 5u, height: 0.7u, path: M0 0Q17 160 33 0Q50 160 67 0Q83 160 100 0, stroke: "#f3cda0", stroke_width: 0.15u}
          ship: {icon: caravel, x: 89%, bottom: 19%, width: 8u, height: 8u, color: "{{ palette.accent }}"}
          cliff: {path: M-1 70H76L77 73L72 76L73 80L67 84L68 89L62 93L63 101H-1Z, fill: "{{ palette.ink }}", low_ink: {fill: white, stroke: "{{ palette.ink }}", stroke_width: 0.15u}}
          duel:
            each: [none, horizontal]
            icon: fencer
            left: "{{ 1 + index * 17.5 }}u"
            bottom: 30% - 3.85u
            width: 19u
            height: 19u
            flip: "{{ item }}"
            color: "{{ palette.ink }}"
          rose: {icon: "{{ game.icon }}", top: 5u, height: 9u, color: "{{ palette.accent }}"}
      edge: {path: "{{ arch }}", stroke: "{{ gilt }}", stroke_width: 0.5u, low_ink: {stroke_width: 0.15u}}
  rule: {width: 28u, bottom: 13.6u, height: 3.6u, elements: *flourish}
  words:
    bottom: 5.5u
    height: 7.5u
    size: 2.8u
    color: "{{ palette.ink if low_ink else palette.paper }}"
    paragraphs:
      what: {text: Rulebook, font: title, bold: true, caps: true, tracking: 0.2}
      designer: {text: "A game for {{ game.players }} players by {{ game.designer }}", font: title, italic: true, scale: 0.75, spacing: 0.15}
