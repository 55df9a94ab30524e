"""A scene as something to take away: a short link, a table, a report or a script."""
