@test "prints in colour" { printf '\033[32mgreen\033[0m\a\n' >&3; }
@test "fails in colour" { printf '\033[31mred\033[0m\n'; false; }
