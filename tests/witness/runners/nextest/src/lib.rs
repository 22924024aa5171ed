#[test]
fn passes() {}

#[test]
fn passes_not() {
    panic!("no");
}

#[test]
#[ignore]
fn skips() {}

#[test]
fn is_retried() {
    std::fs::File::create_new("tried").unwrap_err();
}

#[test]
fn aborts() {
    std::process::abort();
}

mod cases {
    #[test]
    fn one() {}

    #[test]
    fn zero() {
        panic!("no");
    }
}
