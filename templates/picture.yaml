# Finished cards: each card is its picture, whole and from edge to edge.
format: 1

front:
  ground: {if: not card.art, fill: "{{ palette.paper }}", low_ink: off}
  picture: {image: "{{ card.art }}", fit: whole}
  name:
    if: not card.art
    text: "{{ card.name }}"
    inset: 6u
    size: 5u
    align: center
    valign: middle

picture_back:
  picture: {image: "{{ card.art }}", fit: whole}
