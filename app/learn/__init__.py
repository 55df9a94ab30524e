"""Lessons: loading them, measuring a scene, and checking a task."""
