"""Makes new tasks from the parts in each planet's `levels` folder."""
