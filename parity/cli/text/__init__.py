"""Turns the actions' results into text for people."""
