import org.testng.*;
import org.testng.annotations.*;

public class FlyTest {
    @Test public void passes() {}
    @Test public void passesNot() { Assert.fail("no"); }
    @Test public void skips() { throw new SkipException("no wind"); }
    @DataProvider public Object[][] numbers() { return new Object[][] {{1}, {0}}; }
    @Test(dataProvider = "numbers") public void cases(int number) { Assert.assertEquals(number, 1); }
}
