<?php
class FlyTest extends PHPUnit\Framework\TestCase
{
    public function testPasses() { $this->assertTrue(true); }
    public function testPassesNot() { $this->fail("no"); }
    public function testSkips() { $this->markTestSkipped("no wind"); }
    /**
     * @testWith [1]
     *           [0]
     */
    public function testCases($n) { $this->assertSame(1, $n); }
    /**
     * @testWith [1]
     *           [2]
     */
    public function testGoodCases($n) { $this->assertIsInt($n); }
}
