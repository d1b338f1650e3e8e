# For the picture in docs/fonts.md. The Arabic and the Hindi are model-translated.
format: 1
title: Lettering
theme:
  template: lettering-template.yaml
  fonts: {title: {regular: alegreya, features: [small-caps, lining-figures]}}
decks:
  main:
    cards:
      - name: Pier 39
        text: When a ship docks here, its owner offloads **two** crates 📦 and pays the harbour one coin for each. The first officer to arrive takes the flag 🚩.
      - name: رصيف الميناء
        text: اسحب 3 بطاقات من **الكومة**، ثم العب بطاقة واحدة على رصيف الميناء وخذ قطعة ذهبية.
      - name: बंदरगाह
        text: दो पत्ते खींचें, फिर अपने हाथ से **एक** पत्ता खेलें और एक सिक्का लें।
