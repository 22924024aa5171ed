<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:uuid:eeaa322c-32ff-51e5-96dc-c3b403216cde</id>
  <title>Keeper compared with sorrel and thistle: history</title>
  <updated>2026-12-30T00:00:00Z</updated>
  <link rel="alternate" type="text/html" href="history.html" />
  <link rel="self" type="application/atom+xml" href="feed.xml" />
  <author>
    <name>Keeper</name>
  </author>
  <entry>
    <id>urn:uuid:68dfb29a-9519-5671-aa2e-b08ae2f03020</id>
    <title>thistle: Not found → Not checked · Signs a proof of each backup.</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-0a32bc453e64" />
    <content type="html">&lt;p&gt;&lt;strong&gt;thistle&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found&lt;/span&gt; → &lt;span class="badge unread"&gt;? Not checked&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;Not all of thistle&amp;#x27;s documentation has been read, so a search of it cannot rule this out.&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:a4eb5329-39fa-5b5f-8114-b04e36539cec</id>
    <title>sorrel was first checked for 2 features</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-b509bde02509" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:timetable:sorrel"&gt;Runs backups on a timetable.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="http://127.0.0.1:45779/docs/jobs.md#:~:text=Backups%20run%20on%20a%20timetable"&gt;“Backups run on a timetable”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:receipts:sorrel"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”. Tills.&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:2a37fd57-0d09-5b80-b165-05429e20afd4</id>
    <title>thistle was first checked for 2 features</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-8cf2840969f5" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:timetable:thistle"&gt;Runs backups on a timetable.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;a href="http://127.0.0.1:45779/docs/jobs.md#:~:text=Backups%20run%20on%20a%20timetable"&gt;“Backups run on a timetable”&lt;/a&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:receipts:thistle"&gt;Signs a proof of each backup.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;Searched for “receipt”. Tills.&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
</feed>
<!-- feed.xml is written by `parity build`. Edits will be lost. -->
