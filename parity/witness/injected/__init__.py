"""Files that are copied into the user's own Python, where parity may not be installed.

They import only the standard library and pytest, and keep to syntax that older Pythons know.
"""
