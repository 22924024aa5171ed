<testsuite><testcase classname="witnesses.test_keeper" name="test_keeper"/></testsuite>
