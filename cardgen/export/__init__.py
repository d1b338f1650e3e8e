"""Images and files for print shops and virtual tables."""
