"""The data workshop: from raw posts to training files, in steps that read and write JSON Lines."""
