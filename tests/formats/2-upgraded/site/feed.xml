<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:uuid:eeaa322c-32ff-51e5-96dc-c3b403216cde</id>
  <title>Keeper compared with wick: history</title>
  <updated>2026-12-26T00:00:00Z</updated>
  <link rel="alternate" type="text/html" href="history.html" />
  <link rel="self" type="application/atom+xml" href="feed.xml" />
  <author>
    <name>Keeper</name>
  </author>
  <entry>
    <id>urn:uuid:f0d95914-ce7b-5f8e-9118-4b9521038970</id>
    <title>wick was first checked for 4 features</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-eb069c404fab" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:mirrors:wick"&gt;Has mirrors.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:dry-run:wick"&gt;Has dry-run.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:verify:wick"&gt;Has verify.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:storage:wick"&gt;Has storage.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
</feed>
<!-- feed.xml is written by `parity build`. Edits will be lost. -->
