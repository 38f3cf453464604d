"""Prints what a Pyodide can do, so that the trimmed one can be compared with the stock one."""

import codecs
import importlib
import json
import math
import sys
import traceback
import unicodedata as u
import zlib

import _sha2


def imports(name):
    try:
        return bool(importlib.import_module(name))
    except ImportError:
        return False


def checksum():
    """Reads the tables beside those that are zeroed, for every character."""
    text = "".join(map(chr, [*range(0x20000), *range(0x2F800, 0x2FA20)]))
    facts = [u.normalize(form, text) for form in ("NFC", "NFKC", "NFD", "NFKD")]
    facts += [text.casefold(), text.upper(), u.ucd_3_2_0.normalize("NFKC", text)]
    for fact in u.category, u.bidirectional, u.combining, u.east_asian_width, u.decomposition:
        facts.append(list(map(fact, text)))
    for function in math.exp, math.log, math.sin, math.tanh, math.erf, math.gamma, math.sqrt:
        facts.append([function(number / 7) for number in range(1, 1000)])
    packed = zlib.compress(ascii(facts).encode(), 1)
    return [zlib.crc32(packed), _sha2.sha256(packed).hexdigest(), _sha2.sha512(packed).hexdigest()]


try:
    json.lods  # noqa: B018
except AttributeError as error:
    reported = traceback.format_exception(error)

survey = {
    "modules": list(filter(imports, sys.builtin_module_names)),
    "unicodedata": dir(u),
    "names": [
        codecs.unicode_escape_decode(rb"\N{ASTERISK}", "replace")[0],
        "☃".encode("ascii", "namereplace").decode(),
    ],
    "checksum": checksum(),
    "traceback": reported,
}
print(json.dumps(survey))
