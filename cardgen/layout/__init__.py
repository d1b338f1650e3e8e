"""A card and a template to a face: placed shapes, icons and fitted text."""
