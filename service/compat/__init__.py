"""Other services' APIs, for those who move over: scores only, with no reflection, case or strike."""
