"""A localStorage that is a dict, for trying the saves without a browser."""

from lantern_clash.page.saves.storage import PREFIX, Storage


class Device:
    def __init__(self, **saves: str) -> None:
        self.kept = {PREFIX + name: text for name, text in saves.items()}
        self.warnings: list[str] = []
        self.full = self.denied = False

    def tab(self) -> Storage:
        return Storage(self, self.warnings.append)

    def get(self, key: str) -> str | None:
        if self.denied:
            raise OSError
        return self.kept.get(key)

    def put(self, key: str, text: str) -> None:
        if self.denied or self.full:
            raise OSError
        self.kept[key] = text
