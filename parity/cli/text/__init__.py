"""The actions' results as text for people."""
