"""Tells one of Tapete's files that its owner has edited from a file that is all their own."""

from tapete.install.manifest import STAMP


def is_text(name: str) -> bool:
    return not name.lower().endswith((".mpy", ".bin"))


def is_edit(content: bytes | None, original: bytes) -> bool:
    """Say whether `content` began as `original`, or as another version of it."""
    text = (content or b"").replace(b"\0", b"")  # an editor may have saved it as UTF-16
    if not text.strip():
        return False
    # Lines of code alone prove little: any boot.py may switch off auto-reload as ours does.
    lines = [line.strip() for line in original.splitlines() if line.strip()]
    kept = [line for line in lines if line in text]
    return (
        original.startswith(text)
        or kept[:1] == lines[:1]
        or 2 * sum(map(len, kept)) > sum(map(len, lines))
        or STAMP.encode() in text  # every version's code.py reads it
    )
