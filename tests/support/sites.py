"""Small invented pages for a site on loopback."""

import hashlib


def page(name):
    return f"# {name}\n\nThe page about {name} explains how {name} works.\n"


def pages(*paths):
    return {path: page(path.strip("/").replace("/", " ")) for path in paths}


def prose(topic, sentences=6):
    """Sentences that share next to nothing with those of another topic."""
    words = (hashlib.sha256(f"{topic}{number}".encode()).hexdigest() for number in range(sentences))
    return " ".join(f"The {word[:6]} of a {word[6:12]} is kept with the {word[12:18]} for you." for word in words)


def html(body, head=""):
    return f"<!doctype html><html><head>{head}</head><body>{body}</body></html>"


def web_page(title, *links, text="", head=""):
    """With `links` in a menu, outside its content."""
    menu = "".join(f'<a href="{link}">{link}</a>' for link in links)
    return html(f"<nav>{menu}</nav><main><h1>{title}</h1><p>{text or prose(title, 2)}</p></main>", head)


def sitemap(*urls, root="urlset", item="url"):
    items = "".join(f"<{item}><loc>{url}</loc></{item}>" for url in urls)
    return f'<?xml version="1.0"?><{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{items}</{root}>'
