"""The user's TOML files: find, load, validate, edit. Also the tables that users bring."""
