package air;

import org.junit.jupiter.api.*;

class TeardownTest {
    @AfterAll static void tearDown() { Assertions.fail("tear-down"); }
    @Test void passes() {}
    @Nested class Inner { @Test void passes() {} }
}
