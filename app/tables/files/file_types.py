"""Turns a file's bytes into text, and names the files that hold no table that can be read."""

import codecs
import re
import zlib
from contextlib import suppress

from ...stats.errors import InputError
from ..settings import GUESSED_ENCODINGS

BLOCK_BYTES = 1024
SAMPLE_BYTES = 2**18

_ADVICE = "Open a CSV, text, xlsx, xls or ods file, or paste the cells."
_R_ADVICE = 'In R, open it with load or readRDS, then run write.csv(data, "data.csv").'
# By the bytes that such a file starts with.
_OTHER_PROGRAMS = {
    rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01\x00": "a Stata data file. In Stata, run: export delimited data.csv",
    rb"\$FL[23]@": "an SPSS data file. In SPSS, choose File, Export, CSV Data.",
    rb"RD[ABX][23]\n|X\n\x00\x00\x00[\x02\x03]": f"an R data file. {_R_ADVICE}",
    rb"\xfd7zXZ|BZh\d1AY": f"a compressed file, such as an R data file. {_R_ADVICE} Otherwise unpack it first.",
    rb"\x00{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}LIB": "a SAS data file. In SAS, save a CSV with PROC EXPORT.",
    rb"MATLAB \d\.\d MAT-file": "a MATLAB data file. In MATLAB, save a CSV with writetable or writematrix.",
}
_MEDIA = {
    "pdf": "a PDF",
    "image": "an image",
    "audio": "a recording",
    "video": "a video",
    "zip": "an archive",
}
# chardet judges by pairs of letters, and guesses wrongly when numbers and their pound signs outnumber them.
_NUMBERS = re.compile(rb"[\d\xa3](?:(?<=\d)[\d.,;\t\r\n +-]+|(?<![\x80-\xff]\xa3)(?<=\xa3)(?=[\d)]))")
_XML = re.compile(r"\s*(?:<\?xml|<!--|<[\w:]+[^<>]*>\s*<[\w!])")
_OTHER_MARKUP = re.compile(r"""\s*(?:<(?:!doctype|html|table|svg)|(?:\[\s*)?\{\s*"|\[\s*\[|\{\\rtf)""", re.I)


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that was used."""
    _refuse_other_programs(data)
    encoding = encoding or _detect_encoding(data)
    text = data.decode(encoding, errors="replace")
    if _OTHER_MARKUP.match(text):
        raise InputError(f"This is a web page, JSON or rich text, not a table. {_ADVICE}")
    if _XML.match(text):
        raise InputError(
            "This is an XML document, not a table. In the program that made it, export a CSV file."
        )
    return text, encoding


def _detect_encoding(data: bytes) -> str:
    import chardet  # here, so that the app starts without it

    # ASCII says nothing about the encoding, so the sample starts with the first block that has other bytes.
    blocks = range(0, len(data), BLOCK_BYTES)
    start = next((start for start in blocks if not data[start : start + BLOCK_BYTES].isascii()), 0)
    words = _NUMBERS.sub(b" ", data[start : start + SAMPLE_BYTES])
    allowed = ["ascii", *GUESSED_ENCODINGS]
    found = chardet.detect(words, include_encodings=allowed, prefer_superset=True, max_bytes=SAMPLE_BYTES)
    if found["encoding"] is None:
        name = next(
            (name for word, name in _MEDIA.items() if word in (found["mime_type"] or "")), "a binary file"
        )
        raise InputError(f"This is {name}, not a table. {_ADVICE}")
    return codecs.lookup(found["encoding"]).name


def _refuse_other_programs(data: bytes) -> None:
    start = data[:1024]
    with suppress(zlib.error):  # R compresses its files with gzip
        start = zlib.decompressobj(wbits=31).decompress(start, 64) or start
    for signature, description in _OTHER_PROGRAMS.items():
        if re.match(signature, start):
            raise InputError(f"This is {description}")
