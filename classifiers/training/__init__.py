"""Builds model folders. The modules that touch PyTorch need the `train` extra; serving imports none."""
