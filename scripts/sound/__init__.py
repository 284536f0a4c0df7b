"""The programs that make Gambol's sound effects and its tune."""
