package air;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlyTest {
    static int tries;

    @Test void passes() {}
    @Test void passesNot() { fail("no"); }
    @Test @Disabled void skips() {}
    @Test void assumes() { Assumptions.assumeTrue(false); }
    @Test void isRetried() { assertEquals(2, ++tries); }
    @ParameterizedTest @ValueSource(ints = {1, 0}) void cases(int n) { assertEquals(1, n); }
    @ParameterizedTest @ValueSource(strings = {"a", "b"}) void goodCases(String text) {}
}
