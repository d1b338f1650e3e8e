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
  # The ribbon's length for them: each has its amount, and a line for each roll.
  index_height: "{{ 6 * bonuses | length + 2.8 * bonuses | map(attribute='to') | map('length') | sum }}"
  # A bonus that isn't simply yours to add says so, above the strip.
  limits:
    opponent: Your opponent’s roll
    active: Active player only
    non-active: Non-active player only
    animal: For an Animal only
    obstacle: For an Obstacle only
  limit: >-
    {% for b in bonuses if b.against is defined or b.whose != 'yours' %}{{ ' · ' if not loop.first else ''
    }}{{ 'Against an ' ~ b.against ~ ' only' if b.against is defined else limits[b.whose] }}{% endfor %}
  hostile: "{{ 'opponent' in bonuses | map(attribute='whose') | list }}"
  strip_color: "{{ palette.ink if hostile else color }}"
  hollow: "{{ low_ink or (limit != '' and not hostile) }}"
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
  # The backdrops. A card gets the one that lists its icon, or else the one for its type.
  scenes:
    hills:
      far: M0 70C14 58 30 62 46 72S78 58 100 61V100H0Z
      near: M0 80C20 90 36 78 56 83S86 88 100 78V100H0Z
      landmark: elven-castle
    sea:
      far: M0 62H100V100H0Z
      near: M0 80Q6 88 12 79Q19 88 25 79Q31 88 37 79Q44 88 50 79Q56 88 62 79Q69 88 75 79Q81 88 87 79Q94 88 100 79V100H0Z
      landmark: caravel
      icons: [boat-horizon, caravel, fog, galleon, giant-squid, lightning-storm, pirate-captain, pirate-flag, sailboat, sea-cliff, shark-fin, ship-wreck, shooner-sailboat, trireme]
    walls:
      far: M0 66H3V48H2L8 30L14 48H13V66H17V62H21V66H25V62H29V66H71V62H75V66H79V62H83V42H86V46H89V42H92V46H95V42H98V66H100V100H0Z
      near: M0 78H7V84H14V78H21V84H28V78H36V84H43V78H57V84H64V78H72V84H79V78H86V84H93V78H100V100H0Z
      icons: [cloak-dagger, crown, defensive-wall, gloves, guards, imprisoned, knight-banner, linked-rings, lit-candelabra, old-king, party-flags, prisoner, siege-ram, siege-tower]
    forest:
      far: M0 62L3 54H1L6 40L11 54H9L13 64L16 57H15L19 47L23 57H22L27 70H73L77 58H76L80 48L84 58L86 62L89 50H87L93 32L99 50H97L100 60V100H0Z
      near: M0 82Q3 72 9 78Q14 72 18 82Q34 88 50 84T82 83Q86 73 91 79Q96 71 100 78V100H0Z
      icons: [burning-forest, cage, deer-track, forest, hunting-horn, paw-print, quicksand, rope-coil, wolf-trap]
    peaks:
      far: M0 62L9 44L14 55L18 51L30 72H68L80 50L84 56L91 36L100 56V100H0Z
      near: M0 76L10 74L15 83L34 86L60 82L80 86L86 77L100 73V100H0Z
      icons: [falling-rocks, giant, jump-across, mountain-climbing, mountain-road, valley]
    night:
      far: M0 64C16 72 30 74 50 70S84 74 100 66V100H0Z
      near: M0 86C22 76 40 86 60 84S88 76 100 82V100H0Z
      stars: [[5, 52], [15, 44], [24, 20], [77, 19], [86, 30], [95, 39], [87, 53]]
      icons: [night-sky, run]
  type_scenes: {modifier: walls, ailment: forest, fight: peaks, event: night}
  scene_name: >-
    {% for name, scene in scenes.items() if card.icon in scene.icons | default([]) %}{{ name }}{% else
    %}{{ 'forest' if card.species == 'animal' else type_scenes.get(card.types | first, 'hills') }}{% endfor %}
  backdrop: "{{ scenes[scene_name] }}"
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
          castle: {if: backdrop.landmark is defined, icon: "{{ backdrop.landmark }}", right: 1.4u, top: 16.9u, width: 7.5u, height: 7.5u, color: "{{ wash | mix(palette.paper, 0 if hero else 0.3) }}"}
          stars: {each: "backdrop.stars | default([])", icon: plain-spark, x: "{{ item[0] }}%", y: "{{ item[1] }}%", width: 2.6u, height: 2.6u, color: "{{ palette.paper }}"}
          far: {path: "{{ backdrop.far }}", fill: "{{ wash | mix(palette.paper, 0.15 if hero else 0.36) | mix(color, 0.25 if hero else 0) }}"}
          near: {path: "{{ backdrop.near }}", fill: "{{ color | mix(palette.paper, 0.2) }}"}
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
    left: "{{ 16 if types else 13 }}u"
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
    left: 3.7u
    width: 11.6u
    top: 0
    height: "{{ 13 + index_height + (8.6 if sided else 0) }}u"
    elements:
      tail:
        top: 100% - 0.2u
        height: 3.6u
        path: M0 0V100L50 35L100 100V0
        fill: "{{ color }}"
        low_ink: {top: 100%, fill: white, stroke: "{{ color }}", stroke_width: 0.2u}
      band: {top: 2u, fill: "{{ color }}", low_ink: {top: 2.4u, bottom: -0.1u, path: M0 100V0H100V100, fill: white, stroke: "{{ color }}", stroke_width: 0.2u}}
      stitches: {left: 0.6u, right: 0.6u, top: 2u, bottom: -2.2u, path: M0 0V100M100 0V100, stroke: "{{ palette.gold }}", stroke_width: 0.15u, low_ink: off}
  corner: {if: types, icon: "{{ symbol }}", x: 9.5u, top: 4.6u, width: 7u, height: 7u, color: white, low_ink: {color: "{{ color }}", width: 6u}}
  amount:
    each: bonuses
    x: 9.5u
    width: 10.6u
    top: "{{ 12 + 6 * index + 2.8 * bonuses[:index] | map(attribute='to') | map('length') | sum }}u"
    height: "{{ 6 + 2.8 * item.to | length }}u"
    elements:
      add:
        text: "{{ item.add | signed | replace('-', '−') }}{{ '*' if item.against is defined or item.whose != 'yours' else '' }}"
        markup: false
        top: 0
        height: 6u
        font: label
        bold: true
        size: 5.8u
        color: white
        low_ink: {color: "{{ color }}"}
      roll:
        each: item.to
        text: "{{ 'Any' if item == 'all' and 'event' in card.types else item | title }}"
        top: "{{ 5.7 + 2.8 * index }}u"
        height: 3u
        font: label
        bold: true
        size: 7pt
        color: white
        low_ink: {color: "{{ color }}"}
  side:
    if: sided
    x: 9.5u
    width: 7.6u
    top: "{{ 13.2 + index_height }}u"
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
    bottom: "{{ 17.6 if limit else 14.4 if bonuses else 10.5 }}u"
    size: 3.4u
    leading: 1.15
    spacing: 0.14
    paragraphs:
      only: {if: sided, text: "{{ card.side }} only", font: label, bold: true, caps: true, tracking: 0.1, scale: 0.7, color: "{{ color }}"}
      rules: {text: "{{ card.text }}"}
      flavor: {text: "{{ card.flavor }}", font: title, italic: true, scale: 0.85, color: "{{ color }}"}
      reminder: {if: not (limit and sided), text: "{{ reminder }}", font: title, italic: true, scale: 0.76, leading: 1.05, color: "{{ palette.ink | mix('white', 0.22) }}"}
  condition:
    if: limit
    text: "* {{ limit }}"
    markup: false
    left: 4.2u
    right: 4.8u
    bottom: 13.9u
    height: 3.4u
    font: label
    bold: true
    caps: true
    tracking: 0.08
    size: 2.7u
    color: "{{ strip_color }}"
  bonuses:
    if: bonuses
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
              cell: {if: not limit or hostile, radius: 1u, fill: "{{ strip_color }}", low_ink: {fill: none, stroke: "{{ strip_color }}", stroke_width: "{{ 0.35 if hostile else 0.2 }}u"}}
              outline: {if: limit and not hostile, radius: 1u, stroke: "{{ color }}", stroke_width: 0.22u, dash: 0.9u}
              name: {text: "{{ item.name }}", top: 0.5u, height: 3u, font: label, bold: true, size: 7pt, color: "{{ strip_color if hollow else 'white' }}"}
              value:
                text: >-
                  {% for b in bonuses if item.takes | select('in', ['wits', 'strength'] if 'obstacle' in b.values() else b.to) | list
                  %}{{ b.add | signed | replace('-', '−') }}{% endfor %}
                top: 3.2u
                font: label
                bold: true
                size: 5.4u
                color: "{{ strip_color if hollow else 'white' }}"
  tailpiece:
    if: types and not bonuses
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

cover: &cover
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
  rule: {width: 28u, bottom: 14.4u, height: 3.6u, elements: *flourish}
  words:
    bottom: 4.8u
    height: 9u
    size: 2.8u
    color: "{{ palette.ink if low_ink else palette.paper }}"
    paragraphs:
      what: {text: "{{ game.words.rulebook }}", font: title, bold: true, caps: true, tracking: 0.2}
      designer: {text: "{{ game.byline }}", font: title, italic: true, scale: 0.72, spacing: 0.1}
      about: {text: "{{ game.facts }}", font: label, scale: 0.55, spacing: 0.15}

# The box has the rulebook's cover, with other words at its foot.
box:
  cover: {elements: {<<: *cover, words: off}}
  words:
    bottom: 5u
    height: 9u
    size: 3.3u
    color: "{{ palette.ink if low_ink else palette.paper }}"
    paragraphs:
      designer: {text: "{{ game.byline }}", font: title, italic: true}
      facts: {text: "{{ game.box.facts | join(' · ') }}", font: label, bold: true, scale: 0.82, spacing: 0.1}
