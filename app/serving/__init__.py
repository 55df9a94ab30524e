"""The server that the command runs. The app itself is plain WSGI, and imports nothing from here."""
