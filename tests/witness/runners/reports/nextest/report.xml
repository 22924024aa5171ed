<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nextest-run" tests="6" failures="3" errors="0" uuid="c56f5dcb-ec0c-4578-80ce-8b153b3e6a82" timestamp="2026-12-30T01:15:55.995+00:00" time="1.341">
    <testsuite name="air" tests="6" disabled="0" errors="0" failures="3">
        <testcase name="cases::one" classname="air" timestamp="2026-12-30T01:15:55.996+00:00" time="0.034">
        </testcase>
        <testcase name="aborts" classname="air" timestamp="2026-12-30T01:15:56.011+00:00" time="0.032">
            <failure message="process aborted with signal 6 (SIGABRT)" type="test abort">process aborted with signal 6 (SIGABRT)</failure>
            <rerunFailure timestamp="2026-12-30T01:15:56.071+00:00" time="0.030" message="process aborted with signal 6 (SIGABRT)" type="test abort">process aborted with signal 6 (SIGABRT)
                <system-out>
running 1 test
</system-out>
                <system-err></system-err>
            </rerunFailure>
            <system-out>
running 1 test
</system-out>
            <system-err></system-err>
        </testcase>
        <testcase name="is_retried" classname="air" timestamp="2026-12-30T01:15:56.479+00:00" time="0.037">
            <flakyFailure timestamp="2026-12-30T01:15:56.102+00:00" time="0.377" message="thread &apos;is_retried&apos; (9525) panicked at src/lib.rs:15:40" type="test failure with exit code 101">thread &apos;is_retried&apos; (9525) panicked at src/lib.rs:15:40:
called `Result::unwrap_err()` on an `Ok` value: File { fd: 3, path: &quot;/project/tried&quot;, read: true, write: true }
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: core::result::unwrap_failed
   3: core::result::Result&lt;T,E&gt;::unwrap_err
   4: air::is_retried
             at ./src/lib.rs:15:40
   5: air::is_retried::{{closure}}
             at ./src/lib.rs:14:16
   6: core::ops::function::FnOnce::call_once
   7: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
                <system-out>
running 1 test
test is_retried ... FAILED

failures:

failures:
    is_retried

test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 6 filtered out; finished in 0.34s

</system-out>
                <system-err>
thread &apos;is_retried&apos; (9525) panicked at src/lib.rs:15:40:
called `Result::unwrap_err()` on an `Ok` value: File { fd: 3, path: &quot;/project/tried&quot;, read: true, write: true }
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: core::result::unwrap_failed
   3: core::result::Result&lt;T,E&gt;::unwrap_err
   4: air::is_retried
             at ./src/lib.rs:15:40
   5: air::is_retried::{{closure}}
             at ./src/lib.rs:14:16
   6: core::ops::function::FnOnce::call_once
   7: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
</system-err>
            </flakyFailure>
        </testcase>
        <testcase name="passes" classname="air" timestamp="2026-12-30T01:15:56.518+00:00" time="0.030">
        </testcase>
        <testcase name="cases::zero" classname="air" timestamp="2026-12-30T01:15:56.031+00:00" time="0.541">
            <failure message="thread &apos;cases::zero&apos; (9521) panicked at src/lib.rs:29:9" type="test failure with exit code 101">thread &apos;cases::zero&apos; (9521) panicked at src/lib.rs:29:9:
no
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: air::cases::zero
             at ./src/lib.rs:29:9
   3: air::cases::zero::{{closure}}
             at ./src/lib.rs:28:14
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.</failure>
            <rerunFailure timestamp="2026-12-30T01:15:56.574+00:00" time="0.578" message="thread &apos;cases::zero&apos; (9550) panicked at src/lib.rs:29:9" type="test failure with exit code 101">thread &apos;cases::zero&apos; (9550) panicked at src/lib.rs:29:9:
no
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: air::cases::zero
             at ./src/lib.rs:29:9
   3: air::cases::zero::{{closure}}
             at ./src/lib.rs:28:14
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
                <system-out>
running 1 test
test cases::zero ... FAILED

failures:

failures:
    cases::zero

test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 6 filtered out; finished in 0.53s

</system-out>
                <system-err>
thread &apos;cases::zero&apos; (9550) panicked at src/lib.rs:29:9:
no
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: air::cases::zero
             at ./src/lib.rs:29:9
   3: air::cases::zero::{{closure}}
             at ./src/lib.rs:28:14
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
</system-err>
            </rerunFailure>
            <system-out>
running 1 test
test cases::zero ... FAILED

failures:

failures:
    cases::zero

test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 6 filtered out; finished in 0.51s

</system-out>
            <system-err>
thread &apos;cases::zero&apos; (9521) panicked at src/lib.rs:29:9:
no
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: air::cases::zero
             at ./src/lib.rs:29:9
   3: air::cases::zero::{{closure}}
             at ./src/lib.rs:28:14
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
</system-err>
        </testcase>
        <testcase name="passes_not" classname="air" timestamp="2026-12-30T01:15:56.549+00:00" time="0.510">
            <failure message="thread &apos;passes_not&apos; (9549) panicked at src/lib.rs:6:5" type="test failure with exit code 101">thread &apos;passes_not&apos; (9549) panicked at src/lib.rs:6:5:
no
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: air::passes_not
             at ./src/lib.rs:6:5
   3: air::passes_not::{{closure}}
             at ./src/lib.rs:5:16
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.</failure>
            <rerunFailure timestamp="2026-12-30T01:15:57.061+00:00" time="0.275" message="thread &apos;passes_not&apos; (9555) panicked at src/lib.rs:6:5" type="test failure with exit code 101">thread &apos;passes_not&apos; (9555) panicked at src/lib.rs:6:5:
no
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: air::passes_not
             at ./src/lib.rs:6:5
   3: air::passes_not::{{closure}}
             at ./src/lib.rs:5:16
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
                <system-out>
running 1 test
test passes_not ... FAILED

failures:

failures:
    passes_not

test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 6 filtered out; finished in 0.25s

</system-out>
                <system-err>
thread &apos;passes_not&apos; (9555) panicked at src/lib.rs:6:5:
no
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: air::passes_not
             at ./src/lib.rs:6:5
   3: air::passes_not::{{closure}}
             at ./src/lib.rs:5:16
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
</system-err>
            </rerunFailure>
            <system-out>
running 1 test
test passes_not ... FAILED

failures:

failures:
    passes_not

test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 6 filtered out; finished in 0.46s

</system-out>
            <system-err>
thread &apos;passes_not&apos; (9549) panicked at src/lib.rs:6:5:
no
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: air::passes_not
             at ./src/lib.rs:6:5
   3: air::passes_not::{{closure}}
             at ./src/lib.rs:5:16
   4: core::ops::function::FnOnce::call_once
   5: &lt;fn() -&gt; core::result::Result&lt;(), alloc::string::String&gt; as core::ops::function::FnOnce&lt;()&gt;&gt;::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
</system-err>
        </testcase>
    </testsuite>
</testsuites>
