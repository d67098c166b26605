"""Whether a text fits a box of the smallest screen."""

import re

from tapete import ASSETS

ADVANCE = {
    chr(int(code, 16)): int(width) + 1
    for code, width in re.findall(r"\[font-(\w+) (\d+)x", (ASSETS / "art.txt").read_text("utf-8"))
}


def entries(language, topic):
    lines = (ASSETS / "text" / language / f"{topic}.txt").read_text("utf-8").splitlines()
    return dict(line.split(" = ", 1) for line in lines[1:] if not line.startswith("#"))


def width(text):
    return sum(ADVANCE[letter] for letter in text) - 1


def fits(text, most_width, most_lines):
    lines = []
    for word in text.split(" "):
        if lines and width(f"{lines[-1]} {word}") <= most_width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return bool(text) and len(lines) <= most_lines and max(map(width, lines)) <= most_width
