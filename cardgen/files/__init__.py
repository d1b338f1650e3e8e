"""Find and read a game's text, pictures, fonts and icons."""
