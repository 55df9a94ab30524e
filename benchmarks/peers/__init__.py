"""The same small sandbox on other tools, and a timer for any such page. Each peer reads $N and $PORT."""
