import unittest


class Fly(unittest.TestCase):
    def test_passes(self):
        pass

    def test_cases(self):
        for number in (1, 0):
            with self.subTest("height", number=number):
                assert number

    def test_all_cases_skip(self):
        with self.subTest(number=1):
            self.skipTest("no wind")


class Teardown(unittest.TestCase):
    @classmethod
    def tearDownClass(cls):
        raise OSError("no")

    def test_passes(self):
        pass
