<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="6" skipped="1" failures="2" errors="0" time="0.102634" timestamp="2026-12-30T01:15:58+00:00" hostname="localhost">

<testcase classname="spec.fly_spec" name="air passes" file="./spec/fly_spec.rb" time="0.000274"></testcase>
<testcase classname="spec.fly_spec" name="air passes not" file="./spec/fly_spec.rb" time="0.000111"><failure message="no" type="RuntimeError">Failure/Error: it(&quot;passes not&quot;) { raise &quot;no&quot; }

RuntimeError:
  no
./spec/fly_spec.rb:3:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
<testcase classname="spec.fly_spec" name="air skips" file="./spec/fly_spec.rb" time="0.000013"><skipped/></testcase>
<testcase classname="spec.fly_spec" name="air cases[1]" file="./spec/fly_spec.rb" time="0.001269"></testcase>
<testcase classname="spec.fly_spec" name="air cases[0]" file="./spec/fly_spec.rb" time="0.053540"><failure message="
expected: 1
     got: 0

(compared using ==)
" type="RSpec::Expectations::ExpectationNotMetError">Failure/Error: [1, 0].each { |n| it(&quot;cases[#{n}]&quot;) { expect(n).to eq 1 } }

  expected: 1
       got: 0

  (compared using ==)
./spec/fly_spec.rb:5:in `block (3 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
<testcase classname="spec.teardown_spec" name="hooked passes first" file="./spec/teardown_spec.rb" time="0.000116"></testcase>
</testsuite>
