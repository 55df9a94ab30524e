"""Homework: sets of questions in many versions, for Canvas, for Moodle or for paper."""
