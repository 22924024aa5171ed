RSpec.describe "hooked" do
  after(:context) { raise "tear-down" }
  it("passes first") {}
end
