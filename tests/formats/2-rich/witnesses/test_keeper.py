def test_keeper():
    assert 1 + 1 == 2
