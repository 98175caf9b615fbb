"""A bot's log on stderr. Libraries put addresses in their errors, and Telegram's address holds the token."""

import logging


def log_without(*secrets: str) -> None:
    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            line = super().format(record)
            for secret in secrets:
                line = line.replace(secret.strip(), "[secret]")
            return line

    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("connectors").setLevel(logging.INFO)
