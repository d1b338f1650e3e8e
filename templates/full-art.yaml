# A picture from edge to edge, with the words on plates over it.
format: 1
extends: default

vars:
  plate_height: "{{ (height - 24 - extra) * plate_share }}"
  plate_top: "{{ height - 3.6 - plate_height }}"
  art_height: "{{ plate_top - 15 }}"

layouts:
  - {if: wordless, plate_share: 0}
  - {plate_share: 0.24}
  - {plate_share: 0.4, text_size: 3.3u}
  - {plate_share: 0.65, text_size: 3u, text_align: start}
  - {plate_share: 1, text_size: 3u, text_align: start}

front:
  frame: off
  panel: {inset: 2.6u, fill: none}
  art:
    if: true
    left: 0
    right: 0
    top: 0
    height: 100%
    elements:
      ground:
        radius: 0
        elements:
          second: {inset: -13mm}
      icon: {top: "18u + {{ extra }}u", bottom: "{{ plate_height + 10 }}u", low_ink: {inset: 26%}}
      medallion: {top: "19u + {{ extra }}u", bottom: "{{ plate_height + 11 }}u", inset: 20%}
      picture: {radius: 0}
  title_plate:
    before: title
    if: card.name or types or numbered
    inset: 3.6u
    top: 3.6u
    height: "11.3u + {{ extra }}u"
    radius: 2u
    fill: "{{ ground }}"
    opacity: 0.94
  text_plate:
    before: title
    if: plate_share
    inset: 3.6u
    top: "{{ plate_top }}u"
    radius: 2u
    fill: "{{ ground }}"
    opacity: 0.94
  corner: {left: 4.8u}
  type: {top: "{{ plate_top if plate_share else height - 8 }}u - 1.5u - 4pt"}
  text: {top: "{{ plate_top + (3.8 if types else 1.5) }}u"}
