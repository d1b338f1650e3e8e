# An illuminated chronicle: a miniature on vellum, with shields and a vine in its margin.
format: 1

palette: {ivory: "#fbe9b4", azure: "#21479e", green: "#3a6b24"}

vars:
  color: "{{ types[0].color if types else palette.accent }}"
  second_color: "{{ types[1].color if types[1:] else none }}"
  plain: "{{ types | length == 1 and not card.special }}"
  marks: "{{ types | length + (1 if card.special else 0) }}"
  emblem: "{{ none if card.art else card.icon or types[0].icon }}"
  gilt: "{{ palette.frame if low_ink else palette.gold }}"
  arch: M0 100V30C0 13 30 9 50 0C70 9 100 13 100 30V100Z
  shield: M0 0H100V45C100 72 76 90 50 100C24 90 0 72 0 45Z
  quatrefoil: M26 26A24.1 24.1 0 1 1 74 26A24.1 24.1 0 1 1 74 74A24.1 24.1 0 1 1 26 74A24.1 24.1 0 1 1 26 26Z

front:
  binding: {fill: "{{ palette.frame }}", low_ink: off}
  vellum: {inset: 2.6u, fill: "{{ palette.paper }}", stroke: "{{ gilt }}", stroke_width: 0.6u, low_ink: {fill: none, stroke_width: 0.15u}}
  vine:
    if: types
    each: range(marks, 7)
    left: 4.2u
    width: 9.6u
    top: "{{ 4.6 + index * 11.3 + marks * 11.3 }}u"
    height: 11.3u
    flip: "{{ 'horizontal' if item is odd else 'none' }}"
    elements: &vine
      stem:
        view: 100x118
        path: M50 0C98 26 98 92 50 118M80 88C62 108 14 98 14 62C14 34 52 30 56 54M72 17C78 14 84 12 86 6M22 86C16 92 16 98 18 102M30 37C24 30 22 26 22 20M76 98C84 100 88 104 88 110
        stroke: "{{ palette.ink | mix(palette.gold, 0.3) }}"
        stroke_width: 2.4%
        low_ink: {stroke_width: 1.2%}
      flower:
        icon: plain-flower
        x: 45%
        y: 55%
        width: 40%
        height: 40%
        color: "{{ palette.accent if item is odd else palette.azure }}"
        low_ink: {color: white, stroke: "{{ palette.accent }}", stroke_width: 7%}
      leaves:
        each: [[20, 12, -15], [17, 92, 200]]
        as: leaf
        icon: plain-spade
        x: "{{ leaf[0] }}%"
        y: "{{ leaf[1] }}%"
        width: 24%
        height: 24%
        rotate: "{{ leaf[2] }}"
        color: "{{ palette.green if index else palette.gold }}"
        low_ink: {color: "{{ palette.green | mix('white', 0.7) }}"}
      berries: {view: 100x118, path: M80 4a6 6 0 1 0 12 0a6 6 0 1 0-12 0M82 112a6 6 0 1 0 12 0a6 6 0 1 0-12 0, fill: "{{ palette.gold }}", stroke: "{{ palette.ink }}", stroke_width: 0.8%, low_ink: {fill: white}}
  art:
    if: types
    left: 15.6u
    right: 5u
    top: 15u
    height: 46u
    elements:
      spandrels:
        low_ink: off
        elements:
          leaf: {fill: "{{ palette.accent if card.special else palette.gold }}", stroke: "{{ palette.ink }}", stroke_width: 0.2u}
          flowers: {each: [4.2, 38.7], icon: plain-flower, x: "{{ item }}u", y: 3.6u, width: 4u, height: 4u, color: "{{ palette.gold if card.special else palette.accent }}"}
      ground:
        inset: 1.2u
        path: "{{ arch }}"
        clip: true
        low_ink: off
        elements:
          first: {fill: "{{ palette.gold if card.special else color }}"}
          second: {if: second_color, path: M100 0V100H0Z, fill: "{{ second_color }}"}
          diaper: {if: not card.special, pattern: checks, spacing: 2.9u, inset: -12u, rotate: 45, color: black, opacity: 0.16}
          threads: {if: not card.special, pattern: lattice, spacing: 2.9u, weight: 0.1u, color: "{{ palette.gold }}", opacity: 0.4}
          glory: {if: card.special, pattern: rays, count: 32, color: "{{ palette.gold | mix(palette.ivory, 0.6) }}"}
      parting: {if: second_color, inset: 1.2u, path: M86.6 13.4L0 100, stroke: "{{ palette.gold }}", stroke_width: 0.5u, low_ink: off}
      picture: {image: "{{ card.art }}", inset: 1.2u, path: "{{ arch }}"}
      edge: {inset: 1.2u, path: "{{ arch }}", stroke: "{{ palette.ink }}", stroke_width: 0.3u, low_ink: {stroke: "{{ color }}", stroke_width: 0.2u}}
      halo: {if: low_ink and card.special, inset: 2.1u, path: "{{ arch }}", stroke: "{{ palette.gold }}", stroke_width: 0.8u}
      icon:
        icon: "{{ emblem }}"
        top: 10.5u
        height: 31u
        color: "{{ color | mix('black', 0.15) if card.special else palette.ivory }}"
        stroke: "{{ palette.paper if card.special else palette.ink }}"
        stroke_width: 0.9u
        low_ink: {color: "{{ color | mix('white', 0.92) }}", stroke: "{{ color }}", stroke_width: 0.5u}
  title:
    text: "{{ card.name }}"
    markup: false
    left: 15.8u
    right: 5u
    top: 3.8u
    height: 10.6u
    font: title
    bold: true
    size: 6.4u
    leading: 0.88
  corner:
    left: 4.3u
    width: 9.4u
    top: 4.4u
    height: "{{ marks * 11.3 - 0.7 if types else 10.6 }}u"
    elements:
      shields:
        each: types
        top: "{{ index * 11.3 }}u"
        height: 10.6u
        elements: &arms
          field: {path: "{{ shield }}", fill: "{{ item.color }}", stroke: "{{ palette.ink }}", stroke_width: 2%, low_ink: {fill: none, stroke: "{{ item.color }}"}}
          charge: {icon: "{{ item.icon }}", top: 10%, height: 62%, color: white, low_ink: {color: "{{ item.color }}"}}
      special:
        if: card.special
        top: 11.3u
        elements:
          field: {path: "{{ shield }}", fill: "{{ palette.gold }}", stroke: "{{ palette.ink }}", stroke_width: 2%, low_ink: {fill: none}}
          charge: {icon: plain-star, top: 8%, height: 66%}
  band: {if: types, left: 15.6u, right: 5u, top: 61u, height: 5.6u, fill: "{{ palette.ink }}", stroke: "{{ palette.ink }}", stroke_width: 0.2u, low_ink: off}
  type:
    text: "{{ types | map(attribute='name') | join(' or ') }}{{ ' · Special' if card.special else '' }}"
    left: 16.6u
    right: 6u
    top: 61u
    height: 5.6u
    font: label
    bold: true
    size: 3.4u
    tracking: 0.03
    color: "{{ palette.ivory }}"
    low_ink: {color: "{{ palette.ink }}"}
  text:
    if: types
    left: 15.6u
    right: 5u
    top: 67.6u
    bottom: 4.4u
    size: 3.3u
    leading: 1.15
    spacing: 0.12
    paragraphs:
      rubric:
        text: "{{ 'Discard as your action' if plain else 'Special' if card.special else 'Dual' }}"
        font: label
        bold: true
        scale: 0.92
        color: "{{ palette.accent }}"
      action: {if: plain, text: "{{ types[0].text }}"}
      special: {if: card.special, text: "{{ 'Earns **+1 VT** in a meld.' if game.melds.chronicle.sum == 'special' else 'It has no action.' }}"}
      dual: {if: second_color, text: Melds as **either** type.}
      idle: {if: not plain, text: It has no action., italic: true, scale: 0.85}
      rules: {text: "{{ card.text }}"}
      flavor: {text: "{{ card.flavor }}", italic: true, scale: 0.85}
  summary:
    if: not types
    elements:
      initial: {left: 4.6u, top: 4.6u, width: 9u, height: 9u, fill: "{{ palette.accent }}", stroke: "{{ gilt }}", stroke_width: 0.5u, low_ink: {fill: none, stroke_width: 0.15u}}
      icon: {icon: "{{ card.icon }}", left: 5.6u, top: 5.6u, width: 7u, height: 7u, color: "{{ gilt }}"}
      rule: {left: 15.6u, right: 5u, top: 13.5u, height: 0.3u, fill: "{{ palette.accent }}"}
      text: {text: "{{ card.text }}", left: 5.4u, right: 5.4u, top: 15.5u, bottom: 4.8u, size: 3.6u, align: left, leading: 1.15}

back:
  field: &field {fill: "{{ palette.frame }}", low_ink: off}
  lozenges: &lozenges {pattern: lattice, spacing: 8.485u, weight: 0.25u, color: "{{ palette.frame | mix(palette.gold, 0.4) }}", low_ink: off}
  lilies:
    each: range(-9, 10)
    as: row
    y: "50% + {{ row * 6 }}u"
    height: 4.6u
    low_ink: off
    elements:
      lily: {each: "range(-3, 4)", icon: fleur-de-lys, x: "50% + {{ item * 12 + (0 if row is odd else 6) }}u", width: 4.6u, color: "{{ palette.frame | mix(palette.gold, 0.55) }}"}
  emblem:
    width: 46u
    height: 46u
    y: 50% - 8u
    elements:
      barbs: {inset: 14%, fill: "{{ palette.gold }}", stroke: "{{ palette.ink }}", stroke_width: 0.2u, low_ink: {fill: none}}
      foil: {path: "{{ quatrefoil }}", fill: "{{ palette.accent }}", stroke: "{{ gilt }}", stroke_width: 1.1u, low_ink: {fill: white, stroke_width: 0.25u}}
      knight: {icon: "{{ game.icon }}", inset: 21%, color: "{{ palette.ivory }}", stroke: "{{ palette.ink }}", stroke_width: 0.6u, low_ink: {color: white, stroke: "{{ palette.accent }}"}}
  scroll:
    width: 48u
    top: 50% + 18u
    height: 14.5u
    elements:
      sheet: {path: M0 0H100L96 50L100 100H0L4 50Z, fill: "{{ palette.paper }}", stroke: "{{ gilt }}", stroke_width: 0.5u, low_ink: {fill: none, stroke_width: 0.2u}}
      title: {text: "{{ game.title }}", left: 4u, right: 4u, font: title, bold: true, size: 6.4u, leading: 0.9}

token:
  ground: {fill: "{{ token.color }}", low_ink: off}
  rim: {shape: circle, inset: 5%, stroke: "{{ gilt }}", stroke_width: 2.5%, low_ink: {stroke: "{{ palette.gold }}", stroke_width: 1%}}
  milling: {shape: circle, inset: 9.5%, stroke: "{{ gilt }}", stroke_width: 1.5%, dash: 1.5%, low_ink: off}
  icon: {icon: "{{ token.icon }}", top: 15%, height: 38%, color: "{{ palette.gold }}", low_ink: {color: "{{ token.color | mix('white', 0.4) }}"}}
  label: {text: "{{ token.text }}", left: 18%, right: 18%, top: 54%, height: 26%, font: body, bold: true, size: 15u, color: "{{ token.color if low_ink else 'white' }}"}

cover: &cover
  field: *field
  vellum: {inset: 2u, fill: "{{ palette.paper }}", stroke: "{{ gilt }}", stroke_width: 0.5u, low_ink: {fill: none, stroke_width: 0.12u}}
  margins:
    each: [none, horizontal]
    as: side
    flip: "{{ side }}"
    elements:
      vine:
        each: range(10)
        left: 3.4u
        width: 6.8u
        top: "{{ 3.6 + index * (height - 7.2) / 10 }}u"
        height: "{{ (height - 7.2) / 10 }}u"
        flip: "{{ 'horizontal' if item is odd else 'none' }}"
        elements: *vine
  title: {text: "{{ game.title }}", left: 11u, right: 11u, top: 5u, height: 22% - 3u, font: title, bold: true, size: 7.6u, leading: 0.9, color: "{{ palette.accent }}"}
  miniature:
    left: 12u
    right: 12u
    top: 22% + 3u
    bottom: 21u
    elements:
      leaf: {fill: "{{ palette.gold }}", stroke: "{{ palette.ink }}", stroke_width: 0.12u, low_ink: {fill: none}}
      flowers: {each: [10, 90], icon: plain-flower, x: "{{ item }}%", y: 3.4u, width: 3.6u, height: 3.6u, color: "{{ palette.accent }}"}
      scene:
        inset: 1u
        path: "{{ arch }}"
        clip: true
        elements:
          sky: {fill: "{{ palette.azure }}", low_ink: off}
          diaper: {pattern: checks, spacing: 2.4u, inset: -16u, rotate: 45, color: black, opacity: 0.2, low_ink: off}
          threads: {pattern: lattice, spacing: 2.4u, weight: 0.06u, color: "{{ palette.gold }}", opacity: 0.5}
          hill: {path: M-1 84C20 76 50 78 70 84S90 86 101 80V101H-1Z, fill: "{{ palette.green }}", stroke: "{{ palette.ink }}", stroke_width: 0.2u, low_ink: {fill: white}}
          knight: {icon: "{{ game.icon }}", bottom: 7%, width: 31u, height: 31u, color: "{{ palette.ivory }}", stroke: "{{ palette.ink }}", stroke_width: 0.7u, low_ink: {color: white, stroke_width: 0.4u}}
      edge: {inset: 1u, path: "{{ arch }}", stroke: "{{ palette.ink }}", stroke_width: 0.2u}
  roll_of_arms:
    each: game.types.values() | list
    x: "50% + {{ (index - (total - 1) / 2) * 5.9 }}u"
    width: 4.9u
    bottom: 13.6u
    height: 5.6u
    elements: *arms
  words:
    bottom: 3.2u
    height: 9.8u
    size: 3.2u
    paragraphs:
      what: {text: "{{ game.words.rulebook }}", font: label, bold: true, tracking: 0.15}
      designer: {text: "{{ game.byline }}", italic: true, scale: 0.55, spacing: 0.1}
      about: {text: "{{ game.facts }}", scale: 0.55, color: "{{ palette.accent }}"}

# The box has the rulebook's cover, with other words at its foot.
box:
  cover: {elements: {<<: *cover, words: off}}
  words:
    left: 10.5u
    right: 10.5u
    bottom: 3.6u
    height: 9u
    size: 2.9u
    paragraphs:
      designer: {text: "{{ game.byline }}", italic: true}
      facts: {text: "{{ game.box.facts | join(' · ') }}", bold: true, scale: 0.82, spacing: 0.1, color: "{{ palette.accent }}"}
