"""A live page on loopback that follows a game's files."""
