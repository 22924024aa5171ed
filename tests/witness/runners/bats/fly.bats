@test "passes" { true; }
@test "passes not" { false; }
@test "skips" { skip "no wind"; }

cases() { [ "$1" = 1 ]; }
for n in 1 0; do bats_test_function --description "cases[$n]" -- cases "$n"; done

@test "is retried" {
  BATS_TEST_RETRIES=1
  [ "$BATS_TEST_TRY_NUMBER" = 2 ]
}
