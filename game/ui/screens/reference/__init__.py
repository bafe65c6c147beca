"""The library: the rules, the cards that the players may know, and the legend."""
