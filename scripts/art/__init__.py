"""The programs that draw every picture in assets/."""
