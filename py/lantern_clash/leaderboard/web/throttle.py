"""Limits how often one address may post, without keeping the address."""

import hmac
import secrets
from collections import Counter
from datetime import datetime
from ipaddress import IPv6Address

POSTS_PER_MINUTE = 30


class Throttle:
    """Counts in memory, under a secret that is thrown away with the counts each minute."""

    def __init__(self, posts_per_minute: int) -> None:
        self._limit = posts_per_minute
        self._minute = datetime.min
        self._secret = b""
        self._posts: Counter[bytes] = Counter()

    def allows(self, address: str, now: datetime) -> bool:
        if not self._limit:
            return True
        if (minute := now.replace(second=0, microsecond=0)) != self._minute:
            self._minute, self._secret, self._posts = minute, secrets.token_bytes(), Counter()
        sender = hmac.digest(self._secret, _household(address), "sha256")
        self._posts[sender] += 1
        return self._posts[sender] <= self._limit


def _household(address: str) -> bytes:
    """With IPv6, one home has every address that shares the first 64 bits."""
    try:
        long_address = IPv6Address(address)
    except ValueError:
        return address.encode()
    short_address = long_address.ipv4_mapped
    return str(short_address).encode() if short_address else long_address.packed[:8]
