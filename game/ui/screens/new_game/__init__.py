"""New game: a planet, a task and a crew."""
