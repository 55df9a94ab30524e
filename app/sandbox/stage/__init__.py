"""What the stage draws, as marks in its own coordinates. The browser only turns them into pixels."""
