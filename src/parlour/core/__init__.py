"""What every game is built from: cards, money, dice, tables and scenes."""
