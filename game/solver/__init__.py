"""An exact search of a level with a limit on its turns, over the real rules."""
