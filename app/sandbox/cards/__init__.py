"""The cards beside the stage. A module draws its card, and its marks, when the scene calls for them."""
