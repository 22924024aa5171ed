<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="/project" tests="9" assertions="8" errors="0" warnings="0" failures="3" skipped="1" time="0.060080">
    <testsuite name="FlyTest" file="/project/FlyTest.php" tests="7" assertions="6" errors="0" warnings="0" failures="2" skipped="1" time="0.060040">
      <testcase name="testPasses" class="FlyTest" classname="FlyTest" file="/project/FlyTest.php" line="4" assertions="1" time="0.048447"/>
      <testcase name="testPassesNot" class="FlyTest" classname="FlyTest" file="/project/FlyTest.php" line="5" assertions="1" time="0.008379">
        <failure type="PHPUnit\Framework\AssertionFailedError">FlyTest::testPassesNot
no

/project/FlyTest.php:5</failure>
      </testcase>
      <testcase name="testSkips" class="FlyTest" classname="FlyTest" file="/project/FlyTest.php" line="6" assertions="0" time="0.001338">
        <skipped/>
      </testcase>
      <testsuite name="FlyTest::testCases" tests="2" assertions="2" errors="0" warnings="0" failures="1" skipped="0" time="0.001363">
        <testcase name="testCases with data set #0" class="FlyTest" classname="FlyTest" file="/project/FlyTest.php" line="11" assertions="1" time="0.000920"/>
        <testcase name="testCases with data set #1" class="FlyTest" classname="FlyTest" file="/project/FlyTest.php" line="11" assertions="1" time="0.000443">
          <failure type="PHPUnit\Framework\ExpectationFailedException">FlyTest::testCases with data set #1 (0)
Failed asserting that 0 is identical to 1.

/project/FlyTest.php:11</failure>
        </testcase>
      </testsuite>
      <testsuite name="FlyTest::testGoodCases" tests="2" assertions="2" errors="0" warnings="0" failures="0" skipped="0" time="0.000514">
        <testcase name="testGoodCases with data set #0" class="FlyTest" classname="FlyTest" file="/project/FlyTest.php" line="16" assertions="1" time="0.000463"/>
        <testcase name="testGoodCases with data set #1" class="FlyTest" classname="FlyTest" file="/project/FlyTest.php" line="16" assertions="1" time="0.000050"/>
      </testsuite>
    </testsuite>
    <testsuite name="TeardownTest" file="/project/TeardownTest.php" tests="2" assertions="2" errors="0" warnings="0" failures="1" skipped="0" time="0.000039">
      <testcase name="testPasses" class="TeardownTest" classname="TeardownTest" file="/project/TeardownTest.php" line="5" assertions="1" time="0.000039"/>
      <testcase name="tearDownAfterClass" class="TeardownTest" classname="TeardownTest" file="/project/TeardownTest.php" line="4" assertions="1" time="0.000000">
        <failure type="PHPUnit\Framework\SyntheticError">TeardownTest::tearDownAfterClass
Exception in TeardownTest::tearDownAfterClass
tear-down

/project/TeardownTest.php:4</failure>
      </testcase>
    </testsuite>
  </testsuite>
</testsuites>
