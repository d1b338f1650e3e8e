"""Load game and template files into the model, each value with its source position."""
