def play(table):
    table.turn(None)
    return table.end(table.roll(1, table.players) - 1, "the die chose")
