format: 1
front:
  sky: {fill: "#e3b566"}
  title:
    text: "{{ card.name }}"
    top: 6mm
    height: 14mm
    inset: 5mm
    font: title
    bold: true
    size: 24pt
    color: white
    outline: "#4a2511"
    shadow: "#a3702c"
  text: {text: "{{ card.text }}", top: 24mm, bottom: 6mm, inset: 7mm, size: 13pt, leading: 1.4, align: justify, valign: top}
