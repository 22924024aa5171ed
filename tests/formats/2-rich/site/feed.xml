<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:uuid:eeaa322c-32ff-51e5-96dc-c3b403216cde</id>
  <title>Keeper compared with 5 other products: history</title>
  <updated>2026-12-26T00:00:00Z</updated>
  <link rel="alternate" type="text/html" href="history.html" />
  <link rel="self" type="application/atom+xml" href="feed.xml" />
  <author>
    <name>Keeper</name>
  </author>
  <entry>
    <id>urn:uuid:18ce8fc0-afed-519d-92a8-5a7d1b10f6e9</id>
    <title>Star lost: Stores the same content only once.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-79f22efbcd4f" />
    <content type="html">&lt;p&gt;&lt;span class="badge withheld"&gt;☆ Star lost&lt;/span&gt; · it no longer holds that only Keeper was found to have this.&lt;/p&gt;
&lt;p&gt;The last search of Moss&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;blockquote&gt;Two copies of a file are now deduplicated.&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://moss.example/guide/changelog.md#:~:text=Two%20copies%20of%20a%20file%20are%20now%20deduplicated."&gt;https://moss.example/guide/changelog.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;
&lt;p&gt;The last search of moss-private&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://moss.example/guide/changelog.md"&gt;https://moss.example/guide/changelog.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:b27c8e3f-580f-5c21-a418-7b121fab23e6</id>
    <title>Star won: Stores the same content only once.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-35768540abd0" />
    <content type="html">&lt;p&gt;&lt;span class="badge star"&gt;★ Star won&lt;/span&gt; · only Keeper was found to have this.&lt;/p&gt;
&lt;p&gt;Keeper has an automated test of this, and it passed. It was not found in the documentation of lantern, lamp, Moss, moss-private and Quill.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;The searches&lt;/summary&gt;
&lt;p&gt;A search of lantern&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;p&gt;A search of lamp&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;p&gt;A search of Moss&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;p&gt;A search of moss-private&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;p&gt;A search of Quill&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:c1c8cdfc-f160-599b-bf47-70a81c70490c</id>
    <title>Star won: Signs a proof of each backup.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-e0a94402c6bd" />
    <content type="html">&lt;p&gt;&lt;span class="badge star"&gt;★ Star won&lt;/span&gt; · only Keeper was found to have this.&lt;/p&gt;
&lt;p&gt;Keeper has an automated test of this, and it passed. It was not found in the documentation of lantern, lamp, Moss, moss-private and Quill.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;The searches&lt;/summary&gt;
&lt;p&gt;A search of lantern&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; These receipts are for payments.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p&gt;A search of lamp&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; These receipts are for payments.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p&gt;A search of Moss&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; These receipts are for payments.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p&gt;A search of moss-private&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; These receipts are for payments.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p&gt;A search of Quill&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ed7280d5-97f4-5195-a92c-c43ed16823c2</id>
    <title>lamp: Yes → Out of date · Timetable</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-5fbe48d5e3f9" />
    <content type="html">&lt;p&gt;&lt;strong&gt;lamp&lt;/strong&gt; &lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The quoted sentence has changed or gone from lamp&amp;#x27;s documentation.&lt;/p&gt;
&lt;blockquote&gt;Backups run on a timetable&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://lantern.example/docs/backups.html#:~:text=Backups%20run%20on%20a%20timetable"&gt;https://lantern.example/docs/backups.html&lt;/a&gt;&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:be2e8daf-1d8c-58e8-a768-768b6c9e056e</id>
    <title>lantern: Not found → Not checked · Is about to be withdrawn.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-387598e228c2" />
    <content type="html">&lt;p&gt;&lt;strong&gt;lantern&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge unread"&gt;? Not checked&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;Nobody has checked lantern&amp;#x27;s documentation for this yet.&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:3f16e530-c443-587c-90e4-da48e4e3ad89</id>
    <title>lantern: Yes → Out of date · Timetable</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-f556d89a8b82" />
    <content type="html">&lt;p&gt;&lt;strong&gt;lantern&lt;/strong&gt; &lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The quoted sentence has changed or gone from lantern&amp;#x27;s documentation.&lt;/p&gt;
&lt;p class="aside"&gt;Before:&lt;/p&gt;
&lt;blockquote&gt;Backups run on a timetable that you choose.&lt;/blockquote&gt;
&lt;p class="aside"&gt;After:&lt;/p&gt;
&lt;blockquote&gt;Backups run on a timetable that you choose&lt;ins&gt;, on paid plans&lt;/ins&gt;.&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://lantern.example/docs/backups.html#:~:text=Backups%20run%20on%20a%20timetable%20that%20you%20choose%2C%20on%20paid%20plans."&gt;https://lantern.example/docs/backups.html&lt;/a&gt;&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:3879c65a-68ae-56c3-8d40-66348a788a15</id>
    <title>Moss: Not found → Out of date · Stores the same content only once.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-36824a210ce8" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Moss&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last search of Moss&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;blockquote&gt;Two copies of a file are now deduplicated.&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://moss.example/guide/changelog.md#:~:text=Two%20copies%20of%20a%20file%20are%20now%20deduplicated."&gt;https://moss.example/guide/changelog.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:b8d2b961-13ac-5c2c-b2bd-03a8ca3974c0</id>
    <title>Moss: Yes → Yes (in beta) · Timetable</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-811698ba2d70" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Moss&lt;/strong&gt; &lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt; → &lt;span class="badge ships"&gt;✓ Yes (in beta)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;Moss&amp;#x27;s documentation says that it has this.&lt;/p&gt;
&lt;blockquote&gt;Jobs start on a timetable, which is kept in the jobs folder on the server.&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://moss.example/guide/jobs.md#:~:text=Jobs%20start%20on%20a%20timetable%2C,jobs%20folder%20on%20the%20server."&gt;https://moss.example/guide/jobs.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:fixture (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:a78c9e2a-6e57-5826-97d1-487d5251758e</id>
    <title>moss-private: Not found → Out of date · Stores the same content only once.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-ff7ccfdcc7cb" />
    <content type="html">&lt;p&gt;&lt;strong&gt;moss-private&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last search of moss-private&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://moss.example/guide/changelog.md"&gt;https://moss.example/guide/changelog.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:78ec6e61-4fb1-53c4-a2a4-b2a03229c7bb</id>
    <title>Quill: Not checked → Not found · Stores the same content only once.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-2a2ef13651ef" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Quill&lt;/strong&gt; &lt;span class="badge unread"&gt;? Not checked&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Quill&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “deduplicate”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:fixture (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:6be2ef66-209c-58e4-b722-4b6c057f2359</id>
    <title>Quill: Not found → Not checked · Stores the same content only once.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-4c0873fe601d" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Quill&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge unread"&gt;? Not checked&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;Not all of Quill&amp;#x27;s documentation has been read, so a search of it cannot rule this out.&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:3f4e6989-f7fb-5f8a-8cc4-740e624a7351</id>
    <title>Quill: Not checked → Not found · Signs a proof of each backup.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-5d9d4eeb5622" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Quill&lt;/strong&gt; &lt;span class="badge unread"&gt;? Not checked&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Quill&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:fixture (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:8db5a10d-a261-532a-9534-ece4aa77d46a</id>
    <title>Quill: Not found → Not checked · Signs a proof of each backup.</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-1c672f1c57a5" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Quill&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge unread"&gt;? Not checked&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;Not all of Quill&amp;#x27;s documentation has been read, so a search of it cannot rule this out.&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:45d9543c-6cd8-5ed8-9f3d-0a5848ff84ff</id>
    <title>Quill: Not checked → Not found · Timetable</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-d3ea745a23ab" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Quill&lt;/strong&gt; &lt;span class="badge unread"&gt;? Not checked&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Quill&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The one hit denies it.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “timetable”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:fixture (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:27b3dff2-6db5-593b-9f11-3cc563cb8214</id>
    <title>Quill: Not found → Not checked · Timetable</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-a73329a47bad" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Quill&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge unread"&gt;? Not checked&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;Not all of Quill&amp;#x27;s documentation has been read, so a search of it cannot rule this out.&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:f6ef7a9a-2973-56c9-84f3-eefa91fcc140</id>
    <title>lamp was first checked for 6 features</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-724f6083738b" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:timetable:lamp"&gt;Timetable&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://lantern.example/docs/backups.html#:~:text=Backups%20run%20on%20a%20timetable"&gt;“Backups run on a timetable”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:restore:lamp"&gt;Restores files from a backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://lantern.example/docs/backups.html#:~:text=lantern%20restore%20%2D%2Dlatest"&gt;“lantern restore --latest”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:encryption:lamp"&gt;Encrypts what it stores.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge part"&gt;◐ Partly&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://lantern.example/docs/plans.html#:~:text=Encrypted%20vaults"&gt;“Encrypted vaults”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:receipts:lamp"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”. These receipts are for payments.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:deduplication:lamp"&gt;Stores the same content only once.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “deduplicate”.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:dropped:lamp"&gt;Is about to be withdrawn.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “withdrawn”.&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:4519b7dc-27a3-5ef5-a2b0-f1b33ae33fba</id>
    <title>lantern was first checked for 6 features</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-2748e4556688" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:timetable:lantern"&gt;Timetable&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://lantern.example/docs/backups.html#:~:text=Backups%20run%20on%20a%20timetable%20that%20you%20choose."&gt;“Backups run on a timetable that you choose.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:restore:lantern"&gt;Restores files from a backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://lantern.example/docs/backups.html#:~:text=lantern%20restore%20%2D%2Dlatest"&gt;“lantern restore --latest”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:encryption:lantern"&gt;Encrypts what it stores.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge part"&gt;◐ Partly&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://lantern.example/docs/plans.html#:~:text=Encrypted%20vaults"&gt;“Encrypted vaults | ✗ | ✓”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:receipts:lantern"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”. These receipts are for payments.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:deduplication:lantern"&gt;Stores the same content only once.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “deduplicate”.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:dropped:lantern"&gt;Is about to be withdrawn.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “withdrawn”.&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:70702e43-dd4e-5b0b-80dc-6b13efe8166d</id>
    <title>Moss was first checked for 6 features</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-e340f0612d54" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:timetable:moss"&gt;Timetable&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://moss.example/guide/jobs.md#:~:text=Jobs%20start%20on%20a%20timetable%2C,jobs%20folder%20on%20the%20server."&gt;“Jobs start on a timetable, which is kept in the jobs folder on the server.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:encryption:moss"&gt;Encrypts what it stores.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://moss.example/guide/vaults.md#:~:text=Every%20vault%20is%20encrypted%20with,are%20never%20sent%20to%20us."&gt;“Every vault is encrypted with a key of its own === Keys are never sent to us.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:reports:moss"&gt;Exports reports as JSON and CSV.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge part"&gt;◐ Partly&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://moss.example/guide/jobs.md#:~:text=Reports%20are%20exported%20as%20plain%20text"&gt;“Reports are exported as plain text”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:receipts:moss"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”. These receipts are for payments.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:deduplication:moss"&gt;Stores the same content only once.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “deduplicate”.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:dark-mode:moss"&gt;Dark mode&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge unsourced"&gt;◌ Unverified (listed as partly, by plugin)&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:0a4904b6-adaa-55b5-986e-156c66f69cfe</id>
    <title>moss-private was first checked for 5 features</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-f9e061f154f5" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:timetable:moss-private"&gt;Timetable&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://moss.example/guide/jobs.md#:~:text=Jobs%20start%20on%20a%20timetable"&gt;“Jobs start on a timetable”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:encryption:moss-private"&gt;Encrypts what it stores.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://moss.example/guide/vaults.md#:~:text=Every%20vault%20is%20encrypted"&gt;“Every vault is encrypted”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:reports:moss-private"&gt;Exports reports as JSON and CSV.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge part"&gt;◐ Partly&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://moss.example/guide/jobs.md#:~:text=exported%20as%20plain%20text"&gt;“exported as plain text”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:receipts:moss-private"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”. These receipts are for payments.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:deduplication:moss-private"&gt;Stores the same content only once.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “deduplicate”.&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:336b3e25-622f-561c-86e1-a5d5392ff4e8</id>
    <title>Quill was first checked for 8 features</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-993a2eaf3a48" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:timetable:quill"&gt;Timetable&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “timetable”. The one hit denies it.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:restore:quill"&gt;Restores files from a backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://git.example/quill/blob/HEAD/README.md#:~:text=Run%20quill%20restore%20to%20get%20them%20back."&gt;“Run quill restore to get them back.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:encryption:quill"&gt;Encrypts what it stores.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://git.example/quill/blob/HEAD/docs/vaults.rst#:~:text=A%20vault%20is%20encrypted%20with%20age%20before%20it%20leaves%20the%20machine."&gt;“A vault is encrypted with age before it leaves the machine.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:reports:quill"&gt;Exports reports as JSON and CSV.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge part"&gt;◐ Partly&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://git.example/quill/blob/HEAD/src/flags.txt.in#:~:text=%2D%2Dexport%2Dcsv%20write%20the%20report%20as%20CSV"&gt;“--export-csv write the report as CSV”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:receipts:quill"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:deduplication:quill"&gt;Stores the same content only once.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “deduplicate”.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:cipher:quill"&gt;Cipher&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ age&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://git.example/quill/blob/HEAD/docs/vaults.rst#:~:text=A%20vault%20is%20encrypted%20with%20age%20before%20it%20leaves%20the%20machine."&gt;“A vault is encrypted with age before it leaves the machine.”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:dark-mode:quill"&gt;Dark mode&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge unsourced"&gt;◌ Unverified&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ca046265-d5e2-5fa1-984d-9993b8b84501</id>
    <title>lamp was first checked for 1 feature</title>
    <updated>2026-12-16T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-72d8137888f9" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:reports:lamp"&gt;Exports reports as JSON and CSV.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge part"&gt;◐ Partly&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://lantern.example/docs/plans.html#:~:text=exported%20as%20CSV"&gt;“exported as CSV”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:00942443-f9c0-5df3-a0dd-77a7db0a6846</id>
    <title>lantern was first checked for 1 feature</title>
    <updated>2026-12-16T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-4a06b1c370c8" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:reports:lantern"&gt;Exports reports as JSON and CSV.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge part"&gt;◐ Partly&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://lantern.example/docs/plans.html#:~:text=exported%20as%20CSV"&gt;“exported as CSV”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ea9a9bf1-e92b-5070-8ba0-1c6fca0eba7b</id>
    <title>Moss was first checked for 1 feature</title>
    <updated>2026-12-16T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-7a2659ec9070" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:restore:moss"&gt;Restores files from a backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://moss.example/guide/vaults.md#:~:text=list%20with%20a%20click"&gt;“list with a click”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:15e3aada-2a7e-52fd-b878-0d56c5cd26bf</id>
    <title>moss-private was first checked for 1 feature</title>
    <updated>2026-12-16T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-12dce01877fb" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:restore:moss-private"&gt;Restores files from a backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="https://moss.example/guide/vaults.md#:~:text=list%20with%20a%20click"&gt;“list with a click”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
</feed>
<!-- feed.xml is written by `parity build`. Edits will be lost. -->
