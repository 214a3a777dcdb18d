"""One module per suite; see harness.py."""
