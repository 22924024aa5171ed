<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:uuid:eeaa322c-32ff-51e5-96dc-c3b403216cde</id>
  <title>Keeper compared with 4 other products: history</title>
  <updated>2026-12-30T00:00:00Z</updated>
  <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html" />
  <link rel="self" type="application/atom+xml" href="https://keeper.example/table/feed.xml" />
  <author>
    <name>Keeper</name>
  </author>
  <entry>
    <id>urn:uuid:befaed2d-5c25-5bb8-a24f-9f0fbede9b1f</id>
    <title>Star lost: Stores the same content only once.</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-2aa828907ab4" />
    <content type="html">&lt;p&gt;&lt;span class="badge withheld"&gt;☆ Star lost&lt;/span&gt; · it no longer holds that only Keeper was found to have this.&lt;/p&gt;
&lt;p&gt;The last search of Fern&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;blockquote&gt;Identical content is stored only once, however many files have it.&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://fern.example/docs/storage.html#:~:text=Identical%20content%20is%20stored%20only%20once%2C%20however%20many%20files%20have%20it."&gt;https://fern.example/docs/storage.html&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;
&lt;p&gt;The last search of fern-private&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://fern.example/docs/storage.html"&gt;https://fern.example/docs/storage.html&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:1d07b05b-5aac-5e6e-87b6-91eed067b1b5</id>
    <title>Star lost: Signs a proof of each backup.</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-6782e3c60d53" />
    <content type="html">&lt;p&gt;&lt;span class="badge withheld"&gt;☆ Star lost&lt;/span&gt; · it no longer holds that only Keeper was found to have this.&lt;/p&gt;
&lt;p&gt;The last search of Fern&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;blockquote&gt;Bring the till receipt when you return a mug or a shirt to the shop.&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://fern.example/docs/refunds.html#:~:text=Bring%20the%20till%20receipt%20when,a%20shirt%20to%20the%20shop."&gt;https://fern.example/docs/refunds.html&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;
&lt;p&gt;The last search of fern-private&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://fern.example/docs/refunds.html"&gt;https://fern.example/docs/refunds.html&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:7b0370b6-1950-5ec6-a9a8-a35079a12be0</id>
    <title>Star won: Stores the same content only once.</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-4f51886eb321" />
    <content type="html">&lt;p&gt;&lt;span class="badge star"&gt;★ Star won&lt;/span&gt; · only Keeper was found to have this.&lt;/p&gt;
&lt;p&gt;Keeper has an automated test of this, and it passed. It was not found in the documentation of Fern, fern-private, Reed and segge.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;The searches&lt;/summary&gt;
&lt;p&gt;A search of Fern&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Old backups are only removed.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;p&gt;A search of fern-private&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Old backups are only removed.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;p&gt;A search of Reed&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; It only copies.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;p&gt;A search of segge&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:19506def-5896-5c4f-bc56-6984f8a0e5e9</id>
    <title>Star won: Signs a proof of each backup.</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-962d847f0727" />
    <content type="html">&lt;p&gt;&lt;span class="badge star"&gt;★ Star won&lt;/span&gt; · only Keeper was found to have this.&lt;/p&gt;
&lt;p&gt;Keeper has an automated test of this, and it passed. It was not found in the documentation of Fern, fern-private, Reed and segge.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;The searches&lt;/summary&gt;
&lt;p&gt;A search of Fern&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; These receipts are for payments.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p&gt;A search of fern-private&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; These receipts are for payments.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p&gt;A search of Reed&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; It only copies.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p&gt;A search of segge&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:95a83cac-5acd-5571-9e26-d4b0f5917afa</id>
    <title>Fern: Not found → Out of date · Stores the same content only once.</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-ad899ae861ba" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Fern&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last search of Fern&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;blockquote&gt;Identical content is stored only once, however many files have it.&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://fern.example/docs/storage.html#:~:text=Identical%20content%20is%20stored%20only%20once%2C%20however%20many%20files%20have%20it."&gt;https://fern.example/docs/storage.html&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:e542e8fd-eea1-5e2c-8027-fd423295d5f1</id>
    <title>Fern: Not found → Out of date · Signs a proof of each backup.</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-981bf40fa131" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Fern&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last search of Fern&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;blockquote&gt;Bring the till receipt when you return a mug or a shirt to the shop.&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://fern.example/docs/refunds.html#:~:text=Bring%20the%20till%20receipt%20when,a%20shirt%20to%20the%20shop."&gt;https://fern.example/docs/refunds.html&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:299284f7-cd0d-5cb4-8639-014fc8982f88</id>
    <title>fern-private: Not found → Out of date · Stores the same content only once.</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-fed3ef6c0877" />
    <content type="html">&lt;p&gt;&lt;strong&gt;fern-private&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last search of fern-private&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://fern.example/docs/storage.html"&gt;https://fern.example/docs/storage.html&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:04e9316f-8461-52cf-a49f-cd2aa323a23c</id>
    <title>fern-private: Not found → Out of date · Signs a proof of each backup.</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-9470ea2630fe" />
    <content type="html">&lt;p&gt;&lt;strong&gt;fern-private&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last search of fern-private&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://fern.example/docs/refunds.html"&gt;https://fern.example/docs/refunds.html&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ee7b43fc-c79d-5e38-8313-03a74888172f</id>
    <title>Fern was first checked for 4 features</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-709a2a83d2d8" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:timetable:fern"&gt;Timetable&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes (paid only)&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://fern.example/docs/jobs.html#:~:text=Backups%20run%20on%20a%20timetable%20that%20you%20choose."&gt;“Backups run on a timetable that you choose.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:encryption:fern"&gt;Encryption&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://fern.example/docs/vaults.html#:~:text=Every%20vault%20is%20encrypted%20with%20its%20own%20key."&gt;“Every vault is encrypted with its own key.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:receipts:fern"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”. These receipts are for payments.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:deduplication:fern"&gt;Stores the same content only once.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “deduplicate”. Old backups are only removed.&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:2e66fea6-8dba-580a-bd0c-4978b55df480</id>
    <title>fern-private was first checked for 4 features</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-75d9e35c5abf" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:timetable:fern-private"&gt;Timetable&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes (paid only)&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://fern.example/docs/jobs.html#:~:text=Backups%20run%20on%20a%20timetable"&gt;“Backups run on a timetable”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:encryption:fern-private"&gt;Encryption&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://fern.example/docs/vaults.html#:~:text=Every%20vault%20is%20encrypted"&gt;“Every vault is encrypted”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:receipts:fern-private"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”. These receipts are for payments.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:deduplication:fern-private"&gt;Stores the same content only once.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “deduplicate”. Old backups are only removed.&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:038d8ba1-c77a-5046-b3b0-be1a1ce65471</id>
    <title>Reed was first checked for 4 features</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-09a7d37b93ee" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:timetable:reed"&gt;Timetable&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://reed.example/guide/copies.md#:~:text=It%20cannot%20run%20on%20a%20timetable."&gt;“It cannot run on a timetable.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:encryption:reed"&gt;Encryption&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge part"&gt;◐ Partly&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://reed.example/guide/copies.md#:~:text=Files%20are%20encrypted%20with%20a%20password%2C%20but%20their%20names%20are%20not."&gt;“Files are encrypted with a password, but their names are not.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:receipts:reed"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found (does not apply)&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”. It only copies.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:deduplication:reed"&gt;Stores the same content only once.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “deduplicate”. It only copies.&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:26169ef5-83ed-51f6-815a-16ee535c022e</id>
    <title>segge was first checked for 3 features</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="https://keeper.example/table/history.html#change-d7657d6a5105" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:timetable:segge"&gt;Timetable&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;“Segge sichert jeden Abend nach einem festen Zeitplan sämtliche Ordner des Rechners.”&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:receipts:segge"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="https://keeper.example/table/index.html#cell:deduplication:segge"&gt;Stores the same content only once.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “deduplicate”.&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
</feed>
<!-- feed.xml is written by `parity build`. Edits will be lost. -->
