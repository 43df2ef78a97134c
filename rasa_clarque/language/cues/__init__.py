"""What the speaker is doing: asking, telling, complaining, agreeing, correcting."""
