<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:uuid:eeaa322c-32ff-51e5-96dc-c3b403216cde</id>
  <title>Keeper compared with Acme and Bolt: history</title>
  <updated>2026-12-31T00:00:00Z</updated>
  <link rel="alternate" type="text/html" href="history.html" />
  <link rel="self" type="application/atom+xml" href="feed.xml" />
  <author>
    <name>Keeper</name>
  </author>
  <entry>
    <id>urn:uuid:b2bd9cad-840c-54b5-8757-6ac10311080d</id>
    <title>Star lost: Signs each answer.</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-4c605ec3bc7a" />
    <content type="html">&lt;p&gt;&lt;span class="badge withheld"&gt;☆ Star lost&lt;/span&gt; · it no longer holds that only Keeper was found to have this.&lt;/p&gt;
&lt;p&gt;The last check of Bolt&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;blockquote class="other"&gt;Each answer carries a digital signature as its receipt.&lt;/blockquote&gt;
&lt;p class="source"&gt;bolt/docs/help.html&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:8e606e5c-e807-5078-96f8-f94183b83297</id>
    <title>Star won: Signs each answer. (model-labelled and after Crate was removed)</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-250223a38967" />
    <content type="html">&lt;p&gt;&lt;span class="badge star"&gt;★ Star won&lt;/span&gt; · only Keeper was found to have this.&lt;/p&gt;
&lt;p&gt;Keeper has an automated test of this, and it passed. It was not found in the documentation of Acme and Bolt.&lt;/p&gt;
&lt;p class="warning"&gt;Crate was removed from the comparison on 2026-12-31. Its last answer, “No (unverified)”, stood in the way of this star. The reason given: Crate was withdrawn.&lt;/p&gt;
&lt;p&gt;For Acme and Bolt, that rests on an AI model&amp;#x27;s judgement (model-labelled).&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;The searches&lt;/summary&gt;
&lt;p&gt;A search of Acme&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Nothing is signed.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:fixture (model-labelled).&lt;/p&gt;
&lt;p&gt;A search of Bolt&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Nothing is signed.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:fixture (model-labelled).&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:83fb9930-9a47-5f5a-89d4-b795797b7109</id>
    <title>Crate was removed from the comparison</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-6522644b82df" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Reason:&lt;/strong&gt; Crate was withdrawn.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;Its last answers&lt;/summary&gt;
&lt;ul&gt;
&lt;li&gt;Runs jobs on a timetable.: No (unverified)&lt;/li&gt;
&lt;li&gt;Signs each answer.: No (unverified)&lt;/li&gt;
&lt;li&gt;Dark mode: No (unverified)&lt;/li&gt;
&lt;/ul&gt;
&lt;/details&gt;
&lt;p class="aside"&gt;Recorded by Parity maintainers.&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:93985386-7914-50ca-aca3-b7ab6b98491c</id>
    <title>Bolt: Not found (model-labelled) → Out of date · Signs each answer.</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-d16a60cbcdeb" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Bolt&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Bolt&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;blockquote class="other"&gt;Each answer carries a digital signature as its receipt.&lt;/blockquote&gt;
&lt;p class="source"&gt;bolt/docs/help.html&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:eb09556b-a600-5737-b38a-ccb141ffa995</id>
    <title>Acme: Out of date → Not found (model-labelled, alarm cleared) · Signs each answer.</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-45eee71b684f" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Acme&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled, alarm cleared)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Acme&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;The passages that were cleared&lt;/summary&gt;
&lt;blockquote class="other"&gt;Keep your receipt for that.&lt;/blockquote&gt;
&lt;p class="source"&gt;acme/docs/help.html&lt;/p&gt;
&lt;/details&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Nothing is signed.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:fixture (model-labelled).&lt;/p&gt;
&lt;p class="aside"&gt;An AI model cleared the alarm: model:python (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:815953a5-6ac8-582d-8f50-8b58a442d96b</id>
    <title>Acme: Not found (model-labelled) → Out of date · Signs each answer.</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-5a9b142dc667" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Acme&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Acme&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;blockquote class="other"&gt;Keep your receipt for that.&lt;/blockquote&gt;
&lt;p class="source"&gt;acme/docs/help.html&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:371fc9b3-dc09-59fd-bca8-13725a9ed188</id>
    <title>Bolt: No (unverified) → Not found (model-labelled) · Dark mode</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-d109c161344b" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Bolt&lt;/strong&gt; &lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Bolt&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; None of these is it.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “dark mode”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:python (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ba5a8262-35a2-5e2b-b555-e11a7bc0dcf7</id>
    <title>Bolt: No (unverified) → Not found (model-labelled) · Runs jobs on a timetable.</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-e28e0d471a80" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Bolt&lt;/strong&gt; &lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Bolt&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; None of these is it.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “runs jobs”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:python (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:37d14998-8de6-5f37-83ff-3c124ad2c0fb</id>
    <title>Acme: Yes (unverified) → Yes (model-labelled) · Runs jobs on a timetable.</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-25bc853e9b7b" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Acme&lt;/strong&gt; &lt;span class="badge unsourced as-ships"&gt;✓ Yes (unverified)&lt;/span&gt; → &lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;Acme&amp;#x27;s documentation says that it has this.&lt;/p&gt;
&lt;blockquote&gt;Jobs run on a timetable that you choose.&lt;/blockquote&gt;
&lt;p class="source"&gt;acme/docs/jobs.md&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:python (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:4a6cac81-2df6-5619-99ed-675d5f349131</id>
    <title>Bolt: No (unverified) → Not found (model-labelled) · Signs each answer.</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-a463a6562864" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Bolt&lt;/strong&gt; &lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Bolt&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Nothing is signed.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:fixture (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:3be48777-912d-5439-9b6d-e2a065c399b8</id>
    <title>Acme: Yes (unverified) → Yes (tried) · Dark mode</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-aa87854d989e" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Acme&lt;/strong&gt; &lt;span class="badge unsourced as-ships"&gt;✓ Yes (unverified)&lt;/span&gt; → &lt;span class="badge ships"&gt;✓ Yes (tried)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;Keeper team tried Acme, and says that it has this. That is their word, and not a quote.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;What they saw:&lt;/strong&gt; It is in the View menu.&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:d3601e6b-016d-5a33-998a-11f15e07b200</id>
    <title>Acme: No (unverified) → Not found (model-labelled) · Signs each answer.</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-49f96724b8f3" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Acme&lt;/strong&gt; &lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Acme&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Nothing is signed.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “receipt”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:fixture (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:14ed507e-101c-51ac-8452-d669a979806a</id>
    <title>Crate: answers were entered, unverified, for 3 features</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-316d653fe802" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Note&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;Runs jobs on a timetable.&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Note"&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;Signs each answer.&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Note"&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;Dark mode&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Note"&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:1ffb85f2-e23e-5b44-90e7-064866479288</id>
    <title>Bolt: answers were entered, unverified, for 3 features</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-f4c7f0441167" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Note&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:runs-jobs-on-a-timetable:bolt"&gt;Runs jobs on a timetable.&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Note"&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:receipts:bolt"&gt;Signs each answer.&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Note"&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:dark-mode:bolt"&gt;Dark mode&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Note"&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ca72e0e2-19f5-5fac-9e88-fda2cf15db37</id>
    <title>Acme: answers were entered, unverified, for 3 features</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-1a15d1d36b78" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Note&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:runs-jobs-on-a-timetable:acme"&gt;Runs jobs on a timetable.&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unsourced as-ships"&gt;✓ Yes (unverified)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Note"&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:receipts:acme"&gt;Signs each answer.&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unsourced as-no"&gt;✕ No (unverified)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Note"&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:dark-mode:acme"&gt;Dark mode&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unsourced as-ships"&gt;✓ Yes (unverified)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Note"&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:045d3f1f-df77-52f5-8921-b44efdd74abe</id>
    <title>Keeper's own answer was first recorded for 3 features</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-46c3d4608aa0" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:runs-jobs-on-a-timetable"&gt;Runs jobs on a timetable.&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge untested as-ships"&gt;✓ Yes (untested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:receipts"&gt;Signs each answer.&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:dark-mode"&gt;Dark mode&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge untested as-no"&gt;✕ No (untested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
</feed>
<!-- feed.xml is written by `parity build`. Edits will be lost. -->
