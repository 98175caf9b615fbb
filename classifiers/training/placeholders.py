"""Public sets mask names and numbers with placeholders. Refill them, or the model learns the placeholders."""

import random
import re
import string
from collections.abc import Callable

_NAMES = ["Alex", "Maria", "Tom", "Priya", "Jordan", "Chen", "Sarah", "Mike", "Omar", "Kate", "James", "Lena"]
_SURNAMES = "王李张刘陈杨赵黄周吴"
_GIVEN = "伟芳敏静强磊洋艳勇杰鑫华金宝瑞丰"
_PLACES = ["北京", "成都", "广州", "杭州", "西安", "武汉", "南京", "长沙", "澳门", "深圳", "郑州", "青岛"]


def _run(rng: random.Random, alphabet: str, shortest: int, longest: int) -> str:
    return "".join(rng.choices(alphabet, k=rng.randint(shortest, longest)))


def _address(rng: random.Random) -> str:
    return rng.choice(["", "www.", "http://"]) + _run(rng, string.ascii_lowercase, 3, 7) + rng.choice([".com", ".cn"])


_CHINESE: dict[str, Callable[[random.Random], str]] = {
    "DIGIT": lambda rng: str(rng.choice([1, 10, 100]) * rng.randint(1, 99)),
    "NAME": lambda rng: rng.choice(_SURNAMES) + _run(rng, _GIVEN, 1, 2),
    "PLACE": lambda rng: rng.choice(_PLACES),
    "URL": _address,
    "CELLPHONE": lambda rng: "13" + _run(rng, string.digits, 9, 9),
    "PHONE": lambda rng: _run(rng, string.digits, 7, 8),
    "HOTLINE": lambda rng: "400" + _run(rng, string.digits, 7, 7),
    "QQ": lambda rng: "qq" + _run(rng, string.digits, 8, 10),
    "WECHAT": lambda rng: "微信" + _run(rng, string.ascii_lowercase, 2, 4) + _run(rng, string.digits, 3, 5),
    "BANK": lambda rng: "62" + _run(rng, string.digits, 14, 14),
}

# What `fencun data clean` leaves.
_CLEANED: dict[str, Callable[[random.Random], str]] = {
    "@user": lambda rng: "@" + rng.choice(_NAMES).lower() + _run(rng, string.digits, 0, 2),
    "[email]": lambda rng: _run(rng, string.ascii_lowercase, 4, 9) + "@example.com",
    "[phone]": _CHINESE["CELLPHONE"],
    "[card]": _CHINESE["BANK"],
    "[id]": lambda rng: "11010119900" + _run(rng, string.digits, 7, 7),
    "[ssn]": lambda rng: "-".join(_run(rng, string.digits, size, size) for size in (3, 2, 4)),
    "[handle]": lambda rng: _run(rng, string.ascii_lowercase, 2, 4) + _run(rng, string.digits, 3, 5),
}


def unmask(text: str) -> str:
    """With made-up details where cleaning masked the real ones. The same each time."""
    rng = random.Random(text)
    return re.sub("|".join(map(re.escape, _CLEANED)), lambda mask: _CLEANED[mask[0]](rng), text)


def refill(text: str, rng: random.Random, *, split: bool = False) -> str:
    """`split` is for Chinese that was cut into words and lost its punctuation."""
    if split:
        words = re.sub("|".join(_CHINESE), lambda mask: _CHINESE[mask[0]](rng), text).split()
        return "".join(word + ("，" if rng.random() < 0.12 else "") for word in words)
    text = re.sub(r"\[NAME]", lambda _: rng.choice(_NAMES), text)
    text = re.sub(r"<number>", lambda _: str(rng.randint(2, 99)), text)
    return re.sub(r"\[(?:URL|USER|RELIGION)]|<(?:URL|user|username)>|\bURL\b|\bRT @\w+:", "", text).strip()
