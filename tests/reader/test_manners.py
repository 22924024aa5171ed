import asyncio
import shutil
import ssl
import subprocess

import httpx
import pytest

from parity.errors import ParityError
from tests.support.server import Answer, redirect

GOOD = "# Alpha\n\nAlpha keeps every file that you give it.\n"


def test_robots_txt_is_obeyed_and_the_tool_named(reading, serve):
    robots = "User-agent: *\nAllow: /\n\nUser-agent: parity\nDisallow: /private/\n"
    site = serve(
        {"/a.md": GOOD, "/private/b.md": GOOD, "/c.md": redirect("/private/b.md"), "/robots.txt": robots}
    ).list()
    assert reading(site) == {"/a.md": "read", "/private/b.md": "robots", "/c.md": "robots"}
    assert site.asked("/private/b.md") == []
    assert all(headers["User-Agent"].startswith("parity/") for _, headers in site.requests)


def test_rules_that_cannot_be_had_forbid_everything(reading, serve):
    site = serve({"/a.md": GOOD, "/robots.txt": Answer("", 500)}).list()
    with pytest.raises(ParityError, match=r"robots\.txt"):
        reading(site)
    assert site.asked("/llms.txt") == []


def test_the_secret_header_goes_to_the_source_alone_and_is_never_stored(reading, serve, monkeypatch):
    other = serve({"/b.md": GOOD})
    site = serve(
        {
            "/a.md": lambda request: f"# Keys\n\nSend {request.headers['X-Key']} with each call.",
            "/b.md": redirect(f"{other.url}/b.md"),
        }
    )
    project = reading.project
    project.run("add", "peer", "p", f"{site.list().url}/llms.txt", "--header-env", "DOCS_KEY")
    assert "DOCS_KEY is not set" in project.run("read", "p", status=2).err
    monkeypatch.setenv("DOCS_KEY", "X-Key: open-sesame-123")
    ran = project.run("read", "p", "--json")
    assert site.asked("/a.md")[0]["X-Key"] == "open-sesame-123"
    assert not any(headers["X-Key"] for _, headers in other.requests)
    everything = b"".join(path.read_bytes() for path in project.root.rglob("*") if path.is_file())
    assert b"open-sesame" not in everything + (ran.out + ran.err).encode()


def test_a_proxy_is_used(reading, serve, monkeypatch):
    proxy = serve({"http://docs.example/llms.txt": "- [A](/a.md)", "http://docs.example/a.md": GOOD})
    monkeypatch.setenv("HTTP_PROXY", proxy.url)
    assert reading("http://docs.example") == {"/a.md": "read"}


@pytest.mark.parametrize("direct", ["[::1],127.0.0.1", "fd00::/8, 127.0.0.0/8", "*"])
def test_no_proxy_may_hold_any_kind_of_address(reading, serve, monkeypatch, direct):
    proxy = serve()
    monkeypatch.setenv("HTTP_PROXY", proxy.url)
    monkeypatch.setenv("NO_PROXY", direct)
    assert reading(serve({"/a.md": GOOD}).list()) == {"/a.md": "read"}
    assert proxy.requests == []


@pytest.mark.slow
def test_a_private_certificate_authority_is_trusted_when_named_or_in_the_systems_store(
    reading, serve, monkeypatch, tmp_path, need
):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split()
    subprocess.run(
        [need(shutil.which("openssl"), "openssl"), *request, "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    site = serve({"/a.md": GOOD}, tls=tls).list()
    with pytest.raises(ParityError, match="certificate"):
        reading(site)
    with monkeypatch.context() as named:
        named.setenv("SSL_CERT_FILE", str(certificate))
        assert reading(site) == {"/a.md": "read"}
    # No test may change the system's store, so this one says that it lies elsewhere.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    monkeypatch.setattr(
        ssl.SSLContext, "set_default_verify_paths", lambda self: self.load_verify_locations(certificate)
    )
    assert reading(site) == {"/a.md": "read"}


@pytest.mark.parametrize(
    "host", ["127.0.0.1", "10.1.2.3", "169.254.1.1", "[::1]", "[::ffff:10.0.0.1]", "inner.docs.example"]
)
def test_a_public_source_never_leads_to_a_private_address(reading, host):
    asked = set()

    def answer(request):
        asked.add(request.url.host)
        index = "- [A](/a.md)\n- [B](/b.md)\n- [C](https://inner.docs.example/c.md)\n"
        if request.url.path == "/b.md":
            return httpx.Response(302, headers={"Location": f"http://{host}/secret"})
        body = {"/llms.txt": index, "/a.md": GOOD}.get(request.url.path)
        return httpx.Response(200 if body else 404, text=body or "")

    async def resolve(name):
        return [{"docs.example": "93.184.216.34", "inner.docs.example": "192.168.0.9"}.get(name, name)]

    states = reading("https://docs.example", transport=httpx.MockTransport(answer), resolve=resolve)
    assert list(states.values()) == ["read", "private-address", "private-address"]
    assert asked == {"docs.example"}


def test_a_name_that_turns_private_after_it_was_checked_gets_no_request(reading, serve):
    site = serve({"/a.md": GOOD}).list()
    with pytest.raises(ParityError, match="private address"):
        reading(site, resolve=lambda name: asyncio.sleep(0, ["93.184.216.34"]))
    assert site.requests == []


def test_a_recording_cannot_be_left_by_a_link(reading, tmp_path):
    folder = tmp_path / "recording/docs.example"
    folder.mkdir(parents=True)
    (tmp_path / "secret.md").write_text(GOOD)
    (folder / "link.md").symlink_to(tmp_path / "secret.md")
    (folder / "llms.txt").write_text("- [A](/%2e%2e/%2e%2e/secret.md)\n- [B](/link.md)\n")
    assert set(reading("https://docs.example", recording=folder.parent).values()) == {"not-recorded"}
