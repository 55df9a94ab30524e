"""The scene: one serialisable value that a link, a file, a scenario and a lesson step all are."""
