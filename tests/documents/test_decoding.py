import pytest

from parity.documents.decoding import decode


@pytest.mark.parametrize("stray", [b"\x92", b"\xff", "❌".encode()[:-1]])
@pytest.mark.parametrize("charset", ["", "iso-8859-1"])
def test_a_stray_byte_in_utf8_is_one_replacement_character(stray, charset):
    assert decode("Café ".encode() + stray + b" au lait", charset) == "Café \ufffd au lait"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("cp1252", "Größe und Überblick für alle"), ("gbk", "支持离线同步和定时任务的调度"), ("koi8-r", "Синхронизация")],
)
def test_legacy_text_is_not_taken_for_damaged_utf8(encoding, text):
    assert decode(text.encode(encoding), encoding) == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_is_not_text(encoding):
    assert decode("Café\r\n❌".encode(encoding)) == "Café\n❌"
