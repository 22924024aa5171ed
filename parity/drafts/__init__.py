"""The user's own language model as a first reader. It may confirm a verdict, but only a person can change one."""
