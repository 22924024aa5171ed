<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" name="air.TeardownTest" time="0.185" tests="3" errors="0" skipped="0" failures="1">
  
  <testcase name="passes" classname="air.TeardownTest" time="0.089"/>
  <testcase name="passes" classname="air.TeardownTest$Inner" time="0.003"/>
  <testcase name="air.TeardownTest" classname="air.TeardownTest" time="0.037">
    <failure message="tear-down" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: tear-down
	at air.TeardownTest.tearDown(TeardownTest.java:6)
</failure>
  </testcase>
</testsuite>