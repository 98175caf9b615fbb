"""Read a post as its platform sent it: markup, links and quotations, with offsets that map back."""
