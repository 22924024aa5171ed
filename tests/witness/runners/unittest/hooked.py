import unittest


def tearDownModule():
    raise OSError("no")


class Fly(unittest.TestCase):
    def test_passes(self):
        pass
