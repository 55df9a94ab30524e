"""Rooms: a lecturer asks a question, and the students' phones answer it."""
