# For rules, questions and reference cards: a coloured heading, and the rest for words.
format: 1
extends: default

vars:
  heading_ink: "{{ palette.ink if low_ink else 'white' }}"
  more_types: "{{ (type_words | length) // 24 * 3 }}"
  text_top: "{{ 17 + extra + more_types + (5.5 if types else 0) + art_height }}"
  art_height: "{{ (height - 26 - extra) * art_share if card.art else 0 }}"
  text_align: start

layouts:
  - {if: wordless, art_share: 0.9}
  - {art_share: 0.35, text_size: 4u}
  - {art_share: 0.2, text_size: 3.6u}

front:
  heading:
    after: panel
    inset: 2.8u
    radius: 2u
    clip: true
    elements:
      band:
        top: 0
        height: "12.2u + {{ extra }}u"
        fill: "{{ color | readable('white') }}"
        low_ink: {top: "11.9u + {{ extra }}u", height: 0.3u}
      second: {if: second_color, top: "11.2u + {{ extra }}u", height: 1u, fill: "{{ second_color }}", low_ink: off}
  watermark:
    after: heading
    if: not (wordless or medalled)
    icon: "{{ emblem }}"
    right: 6u
    bottom: 6u
    width: 30u
    height: 30u
    color: "{{ color | mix(ground, 0.9) }}"
    tint: true
    low_ink: off
  art:
    if: card.art or wordless
    top: "{{ 22 if types else 17 }}u + {{ extra + more_types }}u"
    height: "{{ (height - 26 - extra) * art_share - more_types - 1.5 }}u"
  title:
    left: 14.5u
    top: 4.5u
    height: "9.6u + {{ extra }}u"
    align: left
    size: 4.8u
    color: "{{ heading_ink }}"
  corner:
    top: 4.3u
    elements:
      types: off
      emblem: {if: not numbered, icon: "{{ emblem }}", inset: 4%, color: "{{ heading_ink }}"}
  type:
    top: "15.8u + {{ extra }}u"
    height: "2u + 8pt + {{ more_types }}u"
    align: left
    padding: 0
    fill: none
    stroke: none
    color: "{{ color | readable(ground) }}"
    low_ink: {fill: none, stroke: none}
  text: {valign: top}
