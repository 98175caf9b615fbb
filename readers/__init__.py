"""Reading users' files: text in any encoding, tables, and the exports of platforms."""
