"""Limits how often one address may do something, without keeping the address."""

import hmac
import secrets
from collections import Counter
from datetime import datetime
from ipaddress import IPv6Address

POSTS_PER_MINUTE = 30


class Throttle:
    """Counts in memory, under a key that is thrown away with the counts each minute."""

    def __init__(self, per_minute: int) -> None:
        """0 means no limit."""
        self._limit = per_minute
        self._minute = datetime.min
        self._key = b""
        self._counts: Counter[bytes] = Counter()

    def is_used_up(self, address: str, now: datetime) -> bool:
        sender = self._sender(address, now)
        return 0 < self._limit <= self._counts[sender]

    def count(self, address: str, now: datetime) -> None:
        sender = self._sender(address, now)
        self._counts[sender] += 1

    def _sender(self, address: str, now: datetime) -> bytes:
        if (minute := now.replace(second=0, microsecond=0)) != self._minute:
            self._minute, self._key, self._counts = minute, secrets.token_bytes(), Counter()
        return hmac.digest(self._key, _household(address), "sha256")


def _household(address: str) -> bytes:
    """With IPv6, one home has every address that shares the first 64 bits."""
    try:
        long_address = IPv6Address(address)
    except ValueError:
        return address.encode()
    short_address = long_address.ipv4_mapped
    return str(short_address).encode() if short_address else long_address.packed[:8]
