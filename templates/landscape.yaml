# For a card held sideways: the picture on the left, and the text beside it.
format: 1
extends: default
orientation: landscape

vars:
  art_width: "{{ (width - 9.2) * art_share }}"
  art_height: "{{ height - 24.5 - extra if art_share else 0 }}"

layouts:
  - {if: wordless, art_share: 1}
  - {art_share: 0.46}
  - {art_share: 0.32, text_size: 3.2u}
  - {if: card.art or card.icon, art_share: 0.22, text_size: 7pt, text_align: start}
  - {if: not card.art, art_share: 0, text_size: 3.2u, text_align: start}

front:
  art: {width: "{{ art_width }}u"}
  type:
    left: 5u
    width: "{{ art_width - 0.8 if art_width > 30 else width - 10 }}u"
    top: 100% - 10u - 4pt
    align: "{{ 'center' if art_width > 30 else 'left' }}"
  text:
    left: "{{ art_width + (7 if art_share else 6) }}u"
    top: "{{ art_top }}u"
    bottom: "{{ 12 if types and art_width <= 30 else 5 }}u"
