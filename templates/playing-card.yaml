# A playing card, with its index and suit in two corners. The suit is the card's first type.
format: 1
extends: default

vars:
  color: "{{ (types[0].color if types else palette.ink) | readable('#eee') }}"
  ground: white
  suit: "{{ types[0].icon if types else card.icon or 'plain-spark' }}"
  rank_field: "{{ 'rank' if card.rank | default(none) is not none else corner_field }}"
  rank: "{{ fields | selectattr('id', 'eq', rank_field) | map(attribute='value') | first | default(none) }}"
  courts: >-
    {{ {'1': game.words.ace, '11': game.words.jack, '12': game.words.queen, '13': game.words.king,
    '14': game.words.ace} }}
  given_index: "{{ card.index | default(none) }}"
  letter: >-
    {{ given_index if given_index is not none else card.name[:1] | upper if rank is none
    else courts[rank | string] | default(rank) if rank_field == 'rank' else rank }}
  extras: "{{ fields | rejectattr('id', 'in', [rank_field, 'index']) | list }}"
  details: "{{ extras | rejectattr('long') | map(attribute='text') | join(' \u00a0 ') }}"
  wordless: "{{ not (card.text or card.flavor or extras) }}"
  # Each pip's place across and down, in hundredths.
  pip_places:
    "2": [[50, 0], [50, 100]]
    "3": [[50, 0], [50, 50], [50, 100]]
    "4": [[0, 0], [100, 0], [0, 100], [100, 100]]
    "5": [[0, 0], [100, 0], [50, 50], [0, 100], [100, 100]]
    "6": [[0, 0], [100, 0], [0, 50], [100, 50], [0, 100], [100, 100]]
    "7": [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [0, 100], [100, 100]]
    "8": [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [50, 75], [0, 100], [100, 100]]
    "9": [[0, 0], [100, 0], [0, 33], [100, 33], [50, 50], [0, 67], [100, 67], [0, 100], [100, 100]]
    "10": [[0, 0], [100, 0], [50, 17], [0, 33], [100, 33], [0, 67], [100, 67], [50, 83], [0, 100], [100, 100]]
  pips: "{{ pip_places[letter | string] | default([]) if wordless and not (card.art or card.icon) else [] }}"
  name_length: "{{ (card.name | length) // 30 }}"
  art_height: "{{ (height - 24 - extra) * art_share }}"

layouts:
  - {if: wordless, art_share: 1}
  - {art_share: 0.6, text_size: 3.3u}
  - {art_share: 0.32, text_size: 3u}
  - {if: not card.art, art_share: 0, text_size: 3u}

front:
  frame: off
  panel:
    if: not pips
    left: 13u
    right: 13u
    top: 6u
    bottom: 6u
    fill: "{{ color | mix('white', 0.94) }}"
    stroke: "{{ color }}"
    stroke_width: 0.3u
  art:
    if: art_share and not pips
    left: 14.5u
    right: 14.5u
    top: 7.5u
    height: "{{ art_height }}u"
    elements:
      ground: off
      medallion: off
      icon: {if: not card.art, icon: "{{ card.icon or suit }}", inset: 8%, color: "{{ color }}", shadow: none}
  pips:
    left: 20.5u
    right: 20.5u
    top: 16u
    bottom: 16u
    elements:
      pip:
        each: pips
        icon: "{{ suit }}"
        x: "{{ item[0] }}%"
        y: "{{ item[1] }}%"
        width: "{{ [12, (height - 32) / 3.6] | min }}u"
        height: 12u
        rotate: "{{ 180 if item[1] > 50 else 0 }}"
        color: "{{ color }}"
  title:
    left: 14u
    right: 14u
    top: "{{ height - 9.5 if pips else art_height + 7.5 }}u"
    height: "{{ 5.5 if pips else 9.5 + extra }}u"
    size: "{{ 2.6 if pips else 4.4 }}u"
    color: "{{ color }}"
  corner:
    each: [0, 180]
    rotate: "{{ item }}"
    left: 0
    top: 0
    width: 100%
    height: 100%
    elements:
      number: off
      letter:
        text: "{{ letter }}"
        markup: false
        left: 3.3u
        top: 4.5u
        width: 9u
        height: 9u
        font: label
        bold: true
        size: "{{ 7.5 if letter | string | length > 1 else 9 }}u"
        tracking: -0.03
        color: "{{ color }}"
      types:
        each: types[:4] or [none]
        left: 4.3u
        width: 7u
        top: "{{ 14 + index * 8 }}u"
        height: 7u
        elements:
          disc: off
          symbol:
            icon: "{{ item.icon if item else suit }}"
            inset: 0
            color: "{{ item.color | readable('white') if item else color }}"
            low_ink: {color: "{{ item.color | readable('white') if item else color }}"}
  type: off
  text:
    left: 14.5u
    right: 14.5u
    top: "{{ art_height + extra + 17 }}u"
    bottom: 7.5u
    color: "{{ palette.ink | readable('white', 12) }}"
    paragraphs:
      details: {color: "{{ color }}"}
