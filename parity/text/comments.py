"""Block comments in code, which switch a line off without touching it."""

_CLOSERS = {"/*": "*/", "{/*": "*/", "<!--": "-->"}


def mark_commented(code: str) -> str:
    """Repeats a block comment's opener on the lines inside it, so that commenting a line out changes that line."""
    if "/*" not in code and "<!--" not in code:
        return code
    lines = code.split("\n")
    opener, start = "", 0
    for number, line in enumerate(lines):
        # A bare word, since `/*.log` and `/**/tmp` are globs.
        first = "".join(line.split()[:1])
        if not opener and first in _CLOSERS:
            opener, start = first, number
        if opener and _CLOSERS[opener] in line:
            for inner in range(start + 1, number):
                # A leading star shows that it is a comment already.
                if lines[inner].strip()[:1] not in ("", "*"):
                    lines[inner] = f"{opener} {lines[inner]}"
            opener = ""
    return "\n".join(lines)
