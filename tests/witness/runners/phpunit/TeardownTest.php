<?php
class TeardownTest extends PHPUnit\Framework\TestCase
{
    public static function tearDownAfterClass(): void { throw new Exception("tear-down"); }
    public function testPasses() { $this->assertTrue(true); }
}
