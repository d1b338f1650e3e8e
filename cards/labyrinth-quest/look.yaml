# A goblin maze: each picture floats in a crystal, ringed by the thirteen hours of the Goblin King's clock.
format: 1

vars:
  color: "{{ types[0].color if types else palette.accent }}"
  second_color: "{{ types[1].color if types[1:] else none }}"
  light: "{{ palette.ink if low_ink else palette.paper }}"
  emblem: "{{ none if card.art else card.icon or types[0].icon }}"
  gilt: "{{ palette.ink if low_ink else palette.gold }}"
  lift: "{{ 12 if card.text or card.flavor else 0 }}"  # room for a card's own words
  slots: "{{ game.melds[deck.id].slots if deck.id in game.melds else {} }}"
  limit: >-
    {% if second_color %}Melds as **either** type.
    {%- elif types and types[0].id in slots %}Meld up to **{{ slots[types[0].id].max }}** of this type.
    {%- else %}{{ types[0].text if types }}{% endif %}
  limits: |-
    {% for meld in game.melds.values() if card.name == 'Your Meld' %}**{{ meld.name }}** melds up to:
    {% for id, slot in meld.slots.items() %}:{{ game.types[id].icon }}: **{{ slot.max }}** {{ game.types[id].name }} {{ 'card' | plural(slot.max) }}
    {% endfor %}{% endfor %}
  eyes: M0 0L42 62C36 115 0 115 0 0ZM100 0L58 62C64 115 100 115 100 0ZM17 26C13 50 16 74 21 86C26 72 27 54 25 38ZM83 26C87 50 84 74 79 86C74 72 73 54 75 38Z

front:
  night: {fill: "{{ palette.frame }}", low_ink: off}
  outline: {if: low_ink, inset: 2.4u, path: M4 0H96L100 3V97L96 100H4L0 97V3Z, stroke: "{{ color }}", stroke_width: 0.2u}
  grounds:
    if: types
    left: 3u
    right: 3u
    top: 15.5u
    bottom: "16.4u + {{ lift }}u"
    low_ink: {left: 2.4u, right: 2.4u}
    elements:
      maze:
        clip: true
        elements:
          first: {fill: "{{ color }}", low_ink: off}
          second: {if: second_color, path: M101.8 0V100H1.8Z, fill: "{{ second_color }}", low_ink: off}
          shadows: {pattern: maze, seed: "{{ card.strength or 0 }}", left: 0.5u, right: -0.5u, top: 0.5u, bottom: -0.5u, spacing: 4.1u, weight: 1.3u, color: black, opacity: 0.45, low_ink: off}
          walls:
            pattern: maze
            seed: "{{ card.strength or 0 }}"
            spacing: 4.1u
            weight: 1.2u
            color: white
            opacity: 0.33
            low_ink: {weight: 0.2u, color: "{{ color }}", opacity: 0.6}
      parting: {if: second_color, path: M100 1.8L1.8 100, stroke: "{{ palette.gold }}", stroke_width: 0.5u, low_ink: off}
      edge: {stroke: "{{ palette.gold }}", stroke_width: 0.3u, low_ink: {stroke: "{{ color }}", stroke_width: 0.2u}}
  art:
    if: types
    top: 23u
    bottom: "21.9u + {{ lift }}u"
    square: true
    elements:
      clock:
        elements: &clock
          dial: {shape: circle, fill: "{{ palette.frame }}", stroke: "{{ gilt }}", stroke_width: 0.8%, low_ink: {fill: white, stroke_width: 0.4%}}
          hours:
            each: range(13)
            rotate: "{{ index * 360 / 13 }}"
            elements:
              hour: {shape: diamond, y: 3.3%, width: 2.4%, height: 4%, fill: "{{ gilt }}"}
      crystal:
        inset: 6.4%
        shape: circle
        clip: true
        low_ink: off
        elements:
          depth: {fill: "{{ color | mix('white', 0.35) }}"}
          glow: &glow {each: range(4), shape: circle, x: "{{ 48 - index }}%", y: "{{ 47.5 - index }}%", width: "{{ 98 - index * 10 }}%", height: "{{ 98 - index * 10 }}%", fill: "{{ color | mix(palette.frame, 0.15 + index * 0.17) }}"}
          second:
            if: second_color
            path: M100 0V100H0Z
            clip: true
            elements:
              depth: {fill: "{{ second_color | mix('white', 0.35) }}"}
              glow: {<<: *glow, fill: "{{ second_color | mix(palette.frame, 0.15 + index * 0.17) }}"}
          gleam: &gleam {path: M7 42C9 24 24 9 42 7C27 13 13 27 7 42Z, fill: white, opacity: 0.75}
      picture: {image: "{{ card.art }}", inset: 6.4%, shape: circle}
      rim: {shape: circle, inset: 6.4%, stroke: "{{ palette.gold }}", stroke_width: 0.2u, low_ink: {stroke: "{{ color }}"}}
      icon: {icon: "{{ emblem }}", inset: 20%, color: "{{ palette.paper }}", low_ink: {color: "{{ color | mix('white', 0.88) }}", stroke: "{{ color }}", stroke_width: 0.6u}}
  title:
    text: "{{ card.name }}"
    markup: false
    left: 17.2u
    right: 4u
    top: 4.8u
    height: 8.4u
    font: title
    size: 6.2u
    leading: 0.95
    color: "{{ light }}"
  strength:
    if: types
    left: 3.4u
    top: 3.2u
    width: 12u
    height: 13.6u
    elements:
      stone: {path: &stone M50 0L100 22V78L50 100L0 78V22Z, fill: "{{ palette.gold }}", stroke: "{{ palette.frame }}", stroke_width: 0.6u, low_ink: {fill: white, stroke_width: 0.25u}}
      number: {text: "{{ card.strength }}", font: source-serif-4, bold: true, size: 10.5u}
  corner:
    left: 4.4u
    width: 10u
    top: 17.2u
    height: "{{ types | length * 11.5 }}u"
    elements:
      types:
        each: types
        top: "{{ index * 11.5 }}u"
        height: 11.2u
        elements:
          stone: {path: *stone, fill: "{{ palette.paper }}", stroke: "{{ palette.frame }}", stroke_width: 0.6u, low_ink: {fill: white, stroke: "{{ item.color }}", stroke_width: 0.25u}}
          symbol: {icon: "{{ item.icon }}", inset: 16%, color: "{{ item.color | mix('black', 0.15) }}"}
  slab:
    if: types
    width: 52u
    y: "72.5u - {{ lift }}u"
    height: 6.6u
    path: M0 50L4 0H96L100 50L96 100H4Z
    fill: "{{ palette.paper }}"
    stroke: "{{ palette.frame }}"
    stroke_width: 0.6u
    low_ink: {fill: white, stroke: "{{ color }}", stroke_width: 0.25u}
  type: {text: "{{ types | map(attribute='name') | join(' or ') }}", width: 46u, y: "72.5u - {{ lift }}u", height: 6u, bold: true, caps: true, tracking: 0.14, size: 3.3u}
  text:
    if: types
    left: 11u
    right: 11u
    top: "76.6u - {{ lift }}u"
    bottom: 3.6u
    size: 3.2u
    spacing: 0.1
    color: "{{ light }}"
    paragraphs:
      slots: {text: "{{ limit }}"}
      rules: {text: "{{ card.text }}"}
      flavor: {text: "{{ card.flavor }}", italic: true}
      deck: {text: "{{ deck.name }} deck", bold: true, caps: true, tracking: 0.14, scale: 0.7, color: "{{ gilt }}"}
  goblins: {if: types, each: [7.6, 55.9], x: "{{ item }}u", y: 81.5u, width: 6u, height: 2.2u, path: "{{ eyes }}", fill: "{{ gilt }}"}
  summary:
    if: not types
    elements:
      icon: {icon: "{{ card.icon }}", left: 5.5u, top: 4.6u, width: 9u, height: 9u, color: "{{ gilt }}"}
      slab: {inset: 3u, top: 15.5u, path: M4 0H96L100 3V97L96 100H4L0 97V3Z, fill: "{{ palette.paper }}", low_ink: off}
      text: {text: "{{ limits }}{{ card.text }}", left: 6u, right: 6u, top: 17.5u, bottom: 5u, size: 3.8u, align: left, leading: 1.15}

back:
  ground: {fill: "{{ deck.color }}", low_ink: off}
  shadows: {pattern: maze, seed: "{{ deck.name | length }}", left: -13.5u, right: -14.5u, top: -13.5u, bottom: -14.5u, spacing: 4.6u, weight: 1.5u, color: "{{ deck.color | mix('black', 0.5) }}", low_ink: off}
  walls:
    pattern: maze
    seed: "{{ deck.name | length }}"
    inset: -14u
    spacing: 4.6u
    weight: 1.4u
    color: "{{ deck.color | mix('white', 0.2) }}"
    low_ink: {weight: 0.2u, color: "{{ deck.color | mix('white', 0.4) }}"}
  emblem:
    width: 42u
    height: 42u
    y: 50% - 10u
    elements:
      clock: {elements: *clock}
      moon: {shape: circle, inset: 6.4%, fill: "{{ palette.gold if deck.id == 'sarah' else palette.paper }}", low_ink: {fill: none, stroke: "{{ deck.color }}", stroke_width: 0.2u}}
      icon: {icon: "{{ deck.icon }}", inset: 21%, color: "{{ deck.color }}", low_ink: {color: "{{ deck.color | mix('white', 0.85) }}", stroke: "{{ deck.color }}", stroke_width: 0.5u}}
  sign:
    width: 48u
    top: 50% + 14u
    height: 18u
    elements:
      slab: &slab {path: M0 50L7 0H93L100 50L93 100H7Z, fill: "{{ palette.frame }}", stroke: "{{ gilt }}", stroke_width: 0.3u, low_ink: {fill: white, stroke_width: 0.15u}}
      title:
        left: 3u
        right: 3u
        size: 6.6u
        paragraphs:
          deck: {text: "{{ deck.name }}", font: title, color: "{{ light }}"}
          game: {text: "{{ game.title }}", bold: true, caps: true, tracking: 0.16, scale: 0.4, spacing: 0.2, color: "{{ gilt }}"}

token:
  ground: {fill: "{{ palette.frame }}", low_ink: off}
  clock: {inset: 3%, elements: *clock, low_ink: off}
  bead: {shape: circle, inset: 9.5%, fill: "{{ token.color | mix('white', 0.12) }}", low_ink: {fill: none, stroke: "{{ token.color }}", stroke_width: 0.7%}}
  icon: {icon: "{{ token.icon }}", top: 17%, height: 40%, color: "{{ palette.gold }}", low_ink: {color: white, stroke: "{{ token.color }}", stroke_width: 4%}}
  label: {text: "{{ token.text }}", left: 19%, right: 19%, top: 59%, height: 16%, bold: true, size: 8u, color: "{{ light }}"}

cover: &cover
  night: {fill: "{{ palette.accent | mix('black', 0.2) }}", low_ink: off}
  dusk: {path: M100 0V100H0Z, fill: "#352157", low_ink: off}
  shadows: {pattern: maze, seed: 13, left: 0.3u, right: -0.3u, top: 0.3u, bottom: -0.3u, spacing: 3u, weight: 0.95u, color: black, opacity: 0.5, low_ink: off}
  walls: {pattern: maze, seed: 13, inset: 0.01u, spacing: 3u, weight: 0.9u, color: white, opacity: 0.22, low_ink: {weight: 0.08u, color: "{{ palette.accent }}", opacity: 0.6}}
  heading:
    width: 54u
    y: 15%
    height: 19u
    elements:
      slab: *slab
      title: {text: "{{ game.title }}", left: 4u, right: 4u, bottom: 1.6u, font: title, size: 8u, leading: 0.92, color: "{{ gilt }}"}
  crystal:
    width: 46u
    height: 46u
    y: 54.5%
    elements:
      clock: {elements: *clock}
      scene:
        inset: 6.4%
        shape: circle
        clip: true
        elements:
          sky: {fill: "#b5622d", low_ink: off}
          glow: {each: range(5), shape: circle, y: 52%, width: "{{ 92 - index * 13 }}%", height: "{{ 92 - index * 13 }}%", fill: "{{ '#cf8240' | mix('#fdf0c2', index / 4) }}", low_ink: off}
          castle: {icon: elven-castle, top: 17%, height: 50%, color: "{{ palette.frame }}", low_ink: {color: white, stroke: "{{ palette.ink }}", stroke_width: 0.3u}}
          hill: {path: M0 80C20 76 24 65 50 65S80 76 100 80V100H0Z, fill: "{{ palette.frame }}", low_ink: {fill: white, stroke: "{{ palette.ink }}", stroke_width: 0.15u}}
          goblins: {each: [[30, 81], [50, 74], [69, 82], [47, 89]], x: "{{ item[0] }}%", y: "{{ item[1] }}%", width: 5u, height: 1.8u, path: "{{ eyes }}", fill: "{{ gilt }}"}
          gleam: *gleam
      rim: {shape: circle, inset: 6.4%, stroke: "{{ gilt }}", stroke_width: 0.15u}
  footing:
    width: 44u
    y: 90.5%
    height: 10.6u
    elements:
      slab: *slab
      words:
        size: 3.2u
        color: "{{ light }}"
        paragraphs:
          what: {text: "{{ game.words.rulebook }}", font: title}
          designer: {text: "{{ game.byline }}", scale: 0.55, spacing: 0.05}
          about: {text: "{{ game.facts }}", scale: 0.55, color: "{{ gilt }}"}

# The box has the rulebook's cover, with other words at its foot.
box:
  cover: {elements: {<<: *cover, footing: off}}
  footing:
    width: 48u
    y: 90.5%
    height: 10u
    elements:
      slab: *slab
      words:
        left: 3u
        right: 3u
        size: 3.2u
        paragraphs:
          designer: {text: "{{ game.byline }}", font: title, color: "{{ light }}"}
          facts: {text: "{{ game.box.facts | join(' · ') }}", bold: true, scale: 0.82, spacing: 0.05, color: "{{ gilt }}"}

box_flap: &hedge
  ground: {fill: "{{ palette.accent | mix('black', 0.2) }}", low_ink: off}
  walls: {pattern: maze, seed: 7, inset: -2mm, spacing: 3mm, weight: 0.9mm, color: white, opacity: 0.16, low_ink: off}

box_side:
  hedge: {elements: *hedge}
  sign:
    inset: 3mm
    elements:
      slab: *slab
      words:
        left: 4mm
        right: 4mm
        size: 7.4mm
        min_size: 5pt
        leading: 0.95
        paragraphs:
          title: {text: "{{ game.title }}", font: title, color: "{{ gilt }}"}
          facts: {text: "{{ game.box.facts | join(' · ') }}", bold: true, scale: 0.38, spacing: 0.9, color: "{{ light }}"}

box_back:
  hedge: {elements: *hedge}
  plate: {inset: 4u, top: 10mm, radius: 2u, fill: "{{ palette.frame }}", stroke: "{{ gilt }}", stroke_width: 0.3u, low_ink: {fill: none, stroke_width: 0.15u}}
  eyes: {top: 17u, width: 14u, height: 5u, path: "{{ eyes }}", fill: "{{ gilt }}"}
  words:
    inset: 7u
    top: 24u
    size: 3.3u
    color: "{{ light }}"
    paragraphs:
      title: {text: "{{ game.title }}", font: title, scale: 2, color: "{{ gilt }}"}
      text: {text: "{{ game.box.text }}", spacing: 0.8}
      contents: {text: "{{ game.box.contents }} · {{ game.byline }}", scale: 0.8, spacing: 1.5}
      facts: {text: "{{ game.box.facts | join(' · ') }}", bold: true, scale: 0.9, spacing: 0.8, color: "{{ gilt }}"}
