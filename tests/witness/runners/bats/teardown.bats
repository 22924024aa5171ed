teardown_file() { false; }
@test "passes first" { true; }
@test "passes last" { true; }
