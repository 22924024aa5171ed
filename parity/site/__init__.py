"""The published site: its pages, its history, and the baseline that it gives the next change."""
