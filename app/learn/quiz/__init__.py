"""Quiz me: questions made from seeded data, and the marking of their answers."""
