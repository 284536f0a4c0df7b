"""The art of the game itself: its worlds, pieces, creatures and screens."""
