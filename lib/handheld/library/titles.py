"""Names a game at a glance, where the reader would take thirty times as long."""

from __future__ import annotations

from handheld.library.variant_files import variant_name


def file_title(name: str, start: bytes, language: str) -> str:
    """Give the name in a file's `start` if it is written the usual way, or else the file's own."""
    head, title = b"\n" + start, ""
    for opening in (f"\nname_{language} = ", "\nname = "):
        at = head.find(opening.encode())
        if at >= 0:
            try:
                title = head[at + len(opening) :].split(b"\n")[0].strip().decode()
            except UnicodeError:
                pass
            break
    return (title if title and min(title.encode()) >= 32 else variant_name(name))[:40]
