"""What is taken out of Pyodide's wasm, by name. `layout.py` finds where the linker put it."""

TESTED_WASMS = {
    "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6": "314.0.7",
    "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329": "314.0.8",
}
"""By SHA-256, those on which the tests have passed after trimming. Any other is shipped whole."""

CJK_CODECS = {f"_codecs_{region}" for region in ("cn", "hk", "iso2022", "jp", "kr", "tw")}
MODULES = {
    *("_ctypes", "_bz2", "_lzma", "_zstd", "_sqlite3", "_decimal", "pyexpat", "_elementtree"),
    *("_hmac", "_md5", "_sha1", "_sha3", "_blake2", "_symtable", "_multibytecodec", *CJK_CODECS),
    *("xxsubtype", "_xxtestfuzz", "_testbuffer", "_testinternalcapi"),
    *("_testcapi", "_testlimitedcapi", "_testclinic", "_testclinic_limited"),
}
"""Built-in modules that can no longer be imported."""

LIBRARIES = {
    # The first two export nothing. They follow the last built-in module, which so goes with them.
    "mpdecimal and expat": ("PyInit__symtable", "_Py_Get_Getpath_CodeObject"),
    "xz, SQLite, Zstandard and bzip2": ("lzma_version_number", "adler32_z"),
}
"""The C that only those modules call: its first export, and the first export after it."""

UNICODEDATA_FUNCTIONS = {"name", "lookup"}
"""Only these, and the escape \\N{...}, need the name of every character."""

ICONV = "iconv_open", "iconv_close"
"""Likewise the bounds of libc's converter, which has large tables and which Python never calls."""

TO_CHARS = "_ZNSt3__213__POW10_SPLITE"
"""The first table of C++'s `to_chars`, which Python never calls either."""
