"""Appeals, and the statement of reasons that leads to them."""
