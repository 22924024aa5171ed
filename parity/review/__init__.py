"""What a reviewer is shown, and whether the evidence carries the verdict that they give."""
