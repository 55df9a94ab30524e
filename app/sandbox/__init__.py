"""The sandbox page: the frame that follows a drag, and its layers, cards and tabs."""
