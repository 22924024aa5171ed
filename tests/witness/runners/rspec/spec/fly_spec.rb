RSpec.describe "air" do
  it("passes") {}
  it("passes not") { raise "no" }
  xit("skips") {}
  [1, 0].each { |n| it("cases[#{n}]") { expect(n).to eq 1 } }
end
