setup_suite() { true; }
teardown_suite() { false; }
