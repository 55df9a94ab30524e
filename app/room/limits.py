"""The bounds on rooms. docs/rooms.md states them. None counts by address, since a whole hall may share one."""

LIFETIME_SECONDS = 12 * 3600
MAX_ROOMS = 1000
MAX_NEW_ROOMS_A_MINUTE = 200
MAX_PHONES = 5000
MAX_QUESTIONS = 500
MAX_ANSWERS_A_MINUTE = 60  # from one phone
MAX_POINTS = 2000
MAX_QUESTION_BYTES = 256 * 2**10
MAX_ANSWER_BYTES = 2**10
MAX_FILE_BYTES = 2**30
