"""The chart of a world, which the web and paper draw alike."""
