"""Files that are copied into the user's own Python, where parity may not be installed.

They import only the standard library and pytest, and use only syntax that older Pythons accept.
"""
