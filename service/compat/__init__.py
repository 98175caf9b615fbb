"""Other services' APIs, for those who move over. They give scores, and restrict nobody."""
