import org.testng.annotations.*;

public class TeardownTest {
    @Test public void passes() {}
    @AfterClass public void close() { throw new RuntimeException("no"); }
}
