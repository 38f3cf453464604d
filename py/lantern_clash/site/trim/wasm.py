"""Reads and writes the WebAssembly binary format, as far as trimming needs. Knows no Pyodide.

The format: https://webassembly.github.io/spec/core/binary/. Anything unexpected raises
`ValueError`, so a new kind of module is never half understood.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

HEADER = b"\0asm\1\0\0\0"
IMPORTS, GLOBALS, EXPORTS, ELEMENTS, CODE, DATA, DATA_COUNT = 2, 6, 7, 9, 10, 11, 12
FUNCTION, GLOBAL = 0, 3
WORD = 4
TRAP = b"\0\0\x0b"  # A function body: no locals, `unreachable`, `end`.

CALL, RETURN_CALL, REF_FUNC, GLOBAL_GET = 0x10, 0x12, 0xD2, 0x23
I32_CONST, I64_CONST, I32_ADD, END = 0x41, 0x42, 0x6A, 0x0B
BR_TABLE, TYPED_SELECT, F32_CONST, F64_CONST, PREFIX = 0x0E, 0x1C, 0x43, 0x44, 0xFC
LOADS_AND_STORES = range(0x28, 0x3F)
# Comparing, multiplying, dividing, masking and shifting: what comes of these is no pointer.
PLAIN_ARITHMETIC = {*range(0x46, 0x50), *range(0x6C, 0x72), *range(0x73, 0x79)}
# How many numbers follow each of the other opcodes, and each that comes after PREFIX.
OPERANDS = {
    **dict.fromkeys([0x00, 0x01, 0x05, END, 0x0F, 0x19, 0x1A, 0x1B, *range(0x45, 0xC5), 0xD1], 0),
    **dict.fromkeys([0x02, 0x03, 0x04, 0x06, 0x07, 0x08, 0x09, 0x0C, 0x0D, 0x18], 1),
    **dict.fromkeys([0x20, 0x21, 0x22, 0x24, 0x25, 0x26, 0x3F, 0x40, 0xD0], 1),
    **dict.fromkeys([0x11, 0x13], 2),
}
PREFIXED_OPERANDS = {**dict.fromkeys(range(8), 0), 10: 2, 11: 1, 15: 1, 16: 1, 17: 1}


class Import(NamedTuple):
    module: str
    name: str
    kind: int
    type: bytes


class WasmExport(NamedTuple):
    kind: int
    number: int


@dataclass
class Mentions:
    """What one function's instructions name."""

    functions: set[int] = field(default_factory=set)
    globals: set[int] = field(default_factory=set)
    numbers: set[int] = field(default_factory=set)  # Any of them may be a pointer.
    indexed: set[int] = field(default_factory=set)  # Added to something, as a table's address is.

    @property
    def addresses(self) -> set[int]:
        return self.numbers | self.indexed

    def add(self, other: "Mentions") -> None:
        self.functions |= other.functions
        self.globals |= other.globals
        self.numbers |= other.numbers
        self.indexed |= other.indexed


class ByteReader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def more(self) -> bool:
        return self.at < len(self.data)

    def byte(self) -> int:
        self.at += 1
        return self.data[self.at - 1]

    def take(self, size: int) -> bytes:
        self.at += size
        return self.data[self.at - size : self.at]

    def number(self) -> int:
        """LEB128. A negative number is read as some positive one."""
        value = shift = 0
        while (byte := self.byte()) & 0x80:
            value |= (byte & 0x7F) << shift
            shift += 7
        return value | (byte << shift)

    def signed(self) -> int:
        start, value = self.at, self.number()
        bits = 7 * (self.at - start)
        return value - (1 << bits) if value >> (bits - 1) else value

    def sized(self) -> bytes:
        return self.take(self.number())

    def each(self) -> range:
        return range(self.number())

    def expect(self, *expected: int) -> None:
        if (found := self.take(len(expected))) != bytes(expected):
            raise ValueError(f"Expected {bytes(expected).hex()} in the wasm, not {found.hex()}.")

    def constant(self) -> int:
        self.expect(I32_CONST)
        value = self.number()
        self.expect(END)
        return value


class Module:
    """`imports`, `exports`, `bodies` and `memory` may be changed. Nothing is ever renumbered."""

    def __init__(self, binary: bytes) -> None:
        reader = ByteReader(binary)
        reader.expect(*HEADER)
        self._sections: dict[int, bytes] = {}
        while reader.more():
            section = reader.byte()
            if section in self._sections:
                raise ValueError(f"The wasm has section {section} twice.")
            self._sections[section] = reader.sized()

        self.imports = list(_imports(ByteReader(self._sections[IMPORTS])))
        self.exports = dict(_exports(ByteReader(self._sections[EXPORTS])))
        self.globals = dict(
            enumerate(_globals(ByteReader(self._sections[GLOBALS])), self._imported(GLOBAL))
        )
        self.table = _table(ByteReader(self._sections[ELEMENTS]))
        code = ByteReader(self._sections[CODE])
        self.bodies = dict(enumerate((code.sized() for _ in code.each()), self._imported(FUNCTION)))
        self.memory = _memory(ByteReader(self._sections[DATA]))

    def word(self, address: int) -> int:
        return int.from_bytes(self.memory[address : address + WORD], "little")

    def zero(self, addresses: range) -> None:
        self.memory[addresses.start : addresses.stop] = bytes(len(addresses))

    def mentions(self, function: int) -> Mentions:
        """A global's first value counts as a number, since some hold pointers."""
        found = _mentions(self.bodies[function])
        found.numbers.update(self.globals[each] for each in found.globals if each in self.globals)
        return found

    def to_bytes(self) -> bytes:
        # A new segment costs about as much as 32 zeros, and an engine allows only 100,000.
        runs = list(re.finditer(rb"[^\0]++(?:\0{1,32}+[^\0]++)*+", self.memory))
        sections = self._sections | {
            IMPORTS: _vector(
                _name(each.module) + _name(each.name) + bytes([each.kind]) + each.type
                for each in self.imports
            ),
            EXPORTS: _vector(
                _name(name) + bytes([kind]) + _number(number)
                for name, (kind, number) in self.exports.items()
            ),
            CODE: _vector(map(_sized, self.bodies.values())),
            DATA_COUNT: _number(len(runs)),
            DATA: _vector(
                bytes([0, I32_CONST]) + _number(run.start()) + bytes([END]) + _sized(run[0])
                for run in runs
            ),
        }
        return HEADER + b"".join(bytes([id]) + _sized(body) for id, body in sections.items())

    def _imported(self, kind: int) -> int:
        return sum(each.kind == kind for each in self.imports)


def _mentions(body: bytes) -> Mentions:
    found, code = Mentions(), ByteReader(body)
    for _ in code.each():  # Local variables: how many, and of which type.
        code.number()
        code.byte()
    while code.more():
        opcode = code.byte()
        if opcode in OPERANDS:
            for _ in range(OPERANDS[opcode]):
                code.number()
        elif opcode == I32_CONST:
            number, following = code.signed(), body[code.at]
            if following not in PLAIN_ARITHMETIC:
                (found.indexed if following == I32_ADD else found.numbers).add(number)
        elif opcode in LOADS_AND_STORES:
            code.number()  # The alignment.
            found.indexed.add(code.number())
        elif opcode in (CALL, RETURN_CALL, REF_FUNC):
            found.functions.add(code.number())
        elif opcode == GLOBAL_GET:
            found.globals.add(code.number())
        elif opcode == I64_CONST:  # A compiler may store two pointers at once.
            found.numbers.update(divmod(code.signed(), 2**32))
        else:
            _skip_operands(opcode, code)
    return found


def _skip_operands(opcode: int, code: ByteReader) -> None:
    if opcode == BR_TABLE:
        for _ in range(code.number() + 1):
            code.number()
    elif opcode == TYPED_SELECT:
        code.sized()
    elif opcode in (F32_CONST, F64_CONST):
        code.take(4 if opcode == F32_CONST else 8)
    elif opcode == PREFIX and (second := code.number()) in PREFIXED_OPERANDS:
        for _ in range(PREFIXED_OPERANDS[second]):
            code.number()
    else:
        raise ValueError(f"The wasm has an instruction that is not known here: {opcode:#x}.")


def _imports(reader: ByteReader) -> Iterator[Import]:
    for _ in reader.each():
        module, name, kind = reader.sized().decode(), reader.sized().decode(), reader.byte()
        if kind not in (FUNCTION, GLOBAL):
            raise ValueError(f"The wasm imports {name}, which is no function or global.")
        type = _number(reader.number()) if kind == FUNCTION else reader.take(2)
        yield Import(module, name, kind, type)


def _exports(reader: ByteReader) -> Iterator[tuple[str, WasmExport]]:
    for _ in reader.each():
        yield reader.sized().decode(), WasmExport(reader.byte(), reader.number())


def _globals(reader: ByteReader) -> Iterator[int]:
    for _ in reader.each():
        reader.take(2)  # Its type, and whether it may change.
        yield reader.constant()


def _table(reader: ByteReader) -> dict[int, int]:
    """The function in each slot. A C function pointer is a slot's number."""
    reader.expect(1, 0)  # One segment, for the first table.
    first = reader.constant()
    return dict(enumerate((reader.number() for _ in reader.each()), first))


def _memory(reader: ByteReader) -> bytearray:
    """What memory holds at the start."""
    memory = bytearray()
    for _ in reader.each():
        reader.expect(0)  # Copied in when the module starts.
        memory += bytes(reader.constant() - len(memory))
        memory += reader.sized()
    return memory


def _number(value: int) -> bytes:
    """LEB128 that reads the same whether it is taken as signed or not."""
    encoded = bytearray()
    while value >= 0x40:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*encoded, value])


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content


def _name(text: str) -> bytes:
    return _sized(text.encode())


def _vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return _number(len(listed)) + b"".join(listed)
