"""What is taken out of Pyodide's wasm, and where the linker put it.

The linker lays out one object file after another, so each part's functions, table slots and data
lie together. The numbers hold for one wasm only; docs/runtime.md says how to find them again.
"""

from typing import NamedTuple

WASM_SHA256 = "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329"

MODULES = {
    *("_ctypes", "_bz2", "_lzma", "_zstd", "_sqlite3", "_decimal", "pyexpat", "_elementtree"),
    *("_hmac", "_md5", "_sha1", "_sha3", "_blake2"),
    *("_codecs_cn", "_codecs_hk", "_codecs_iso2022", "_codecs_jp", "_codecs_kr", "_codecs_tw"),
    *("_multibytecodec", "xxsubtype", "_xxtestfuzz", "_testbuffer", "_testinternalcapi"),
    *("_testcapi", "_testlimitedcapi", "_testclinic", "_testclinic_limited"),
}
"""Built-in modules that can no longer be imported."""

UNICODEDATA_FUNCTIONS = {"name", "lookup"}
"""Only these, and the escape \\N{...}, need the name of every character."""

UNICODE_NAME_INDEX = 1_681_776
"""The address of `packed_name_dawg`, through which every search of those names goes."""


class Part(NamedTuple):
    """C code that is entered only by importing one of `MODULES`."""

    functions: range
    slots: range  # Those that it added to the function table, less a margin at the end.
    variables: range  # Addresses in .data.


PARTS = {
    "_ctypes": Part(range(5253, 5456), range(2237, 2420), range(3_583_584, 3_587_728)),
    "_bz2": Part(range(5459, 5477), range(0), range(3_587_848, 3_588_344)),
    "_hmac to _zstd": Part(range(5514, 5832), range(2480, 2680), range(3_589_988, 3_598_392)),
    "_decimal": Part(range(6502, 6709), range(3278, 3470), range(3_615_832, 3_619_936)),
    "pyexpat to CJK": Part(range(6796, 7100), range(3585, 3900), range(3_625_000, 3_689_280)),
    "test modules": Part(range(7272, 8500), range(4072, 5310), range(3_695_032, 3_733_712)),
    "mpdecimal, expat": Part(range(9722, 10137), range(6458, 6600), range(3_775_808, 3_781_532)),
    "xz to bzip2": Part(range(10186, 13000), range(6625, 7645), range(3_782_672, 3_800_480)),
}

TABLES = {
    "the CJK codecs' maps": range(800_416, 1_391_136),
    "the names of characters": range(1_574_000, 2_020_320),
    "xz, SQLite, Zstandard and bzip2": range(2_714_756, 2_783_424),
    "iconv, which Python never calls": range(2_823_040, 2_962_398),
    "libc++'s to_chars, likewise": range(3_046_592, 3_130_000),
}
"""Addresses in .rodata that only removed code reads."""

START_OF_VARIABLES = 3_148_000
"""At or below the start of .data. The code is position-independent, so .rodata has no pointers."""
