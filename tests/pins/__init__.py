"""Behaviour, pinned as text. `python3 check.py --run tests.pins` writes the files again."""
