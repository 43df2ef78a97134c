"""Questions, replies and the state that lasts between turns."""
