<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:uuid:7ebfd6b1-4e24-539b-9c51-27cb53858659</id>
  <title>parity compared with 5 other products: history</title>
  <updated>2026-12-30T00:00:00Z</updated>
  <link rel="alternate" type="text/html" href="history.html" />
  <link rel="self" type="application/atom+xml" href="feed.xml" />
  <author>
    <name>parity</name>
  </author>
  <entry>
    <id>urn:uuid:10e7c9f0-9d67-52c5-8e67-21a3d0b9726a</id>
    <title>parity's own answer was first recorded for 18 features</title>
    <updated>2026-12-30T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-bbae922e00e7" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:llms-txt-snapshot"&gt;Snapshots of llms.txt sites&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:request-retry"&gt;Retries&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:robots-txt"&gt;robots.txt&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:full-text-search"&gt;Full-text search&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:verified-quotes"&gt;Verified quotes&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:citation-drift"&gt;Drift in citations&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:watch-by-meaning"&gt;Watch by meaning&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:computed-stars"&gt;Computed stars&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:vacuous-test-check"&gt;Check for vacuous tests&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:junit-reports"&gt;JUnit reports&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:paired-statistics"&gt;Paired statistics&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:html-export"&gt;HTML export&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:table-import"&gt;Table import&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:json-output"&gt;JSON output&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:mcp-server"&gt;MCP server&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (tested)&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:lifecycle-hooks"&gt;Lifecycle hooks&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge absent"&gt;– No claim&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:plugins"&gt;Plugins&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge absent"&gt;– No claim&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#row:browser-control"&gt;Browser control&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge absent"&gt;– No claim&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ba9845e9-dd3f-5dd2-8b18-eb77538cbcf9</id>
    <title>omp was first checked for 1 feature</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-7b35dca77294" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:watch-by-meaning:omp"&gt;Watch by meaning&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:17419ccb-48b0-52ab-90bc-7716c4117c5b</id>
    <title>Hermes was first checked for 1 feature</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-9c2f553983ad" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:watch-by-meaning:hermes"&gt;Watch by meaning&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ca767248-785b-584e-a205-44f1e88fd5c3</id>
    <title>Cursor was first checked for 1 feature</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-7633006ba194" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:watch-by-meaning:cursor"&gt;Watch by meaning&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:e8c2a8f8-6b62-596e-935c-26e4474e903f</id>
    <title>Claude Code was first checked for 1 feature</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-ac0bc761edba" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:watch-by-meaning:claude-code"&gt;Watch by meaning&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:b3b3dc4b-bc39-5728-8ea7-5715e28f4cbc</id>
    <title>omp was first checked for 17 features</title>
    <updated>2026-12-25T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-fd94c9b04063" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:llms-txt-snapshot:omp"&gt;Snapshots of llms.txt sites&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:request-retry:omp"&gt;Retries&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:robots-txt:omp"&gt;robots.txt&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:full-text-search:omp"&gt;Full-text search&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge part"&gt;◐ Partly (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:verified-quotes:omp"&gt;Verified quotes&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:citation-drift:omp"&gt;Drift in citations&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:computed-stars:omp"&gt;Computed stars&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:vacuous-test-check:omp"&gt;Check for vacuous tests&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:junit-reports:omp"&gt;JUnit reports&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:paired-statistics:omp"&gt;Paired statistics&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:html-export:omp"&gt;HTML export&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:table-import:omp"&gt;Table import&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:json-output:omp"&gt;JSON output&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:mcp-server:omp"&gt;MCP server&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:lifecycle-hooks:omp"&gt;Lifecycle hooks&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:plugins:omp"&gt;Plugins&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:browser-control:omp"&gt;Browser control&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:f321bdcb-e84e-5286-85e0-e45b9106b179</id>
    <title>Hermes was first checked for 17 features</title>
    <updated>2026-12-25T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-c7950eafbc4f" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:llms-txt-snapshot:hermes"&gt;Snapshots of llms.txt sites&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:request-retry:hermes"&gt;Retries&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:robots-txt:hermes"&gt;robots.txt&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:full-text-search:hermes"&gt;Full-text search&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:verified-quotes:hermes"&gt;Verified quotes&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:citation-drift:hermes"&gt;Drift in citations&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:computed-stars:hermes"&gt;Computed stars&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:vacuous-test-check:hermes"&gt;Check for vacuous tests&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:junit-reports:hermes"&gt;JUnit reports&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:paired-statistics:hermes"&gt;Paired statistics&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:html-export:hermes"&gt;HTML export&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:table-import:hermes"&gt;Table import&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:json-output:hermes"&gt;JSON output&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:mcp-server:hermes"&gt;MCP server&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:lifecycle-hooks:hermes"&gt;Lifecycle hooks&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:plugins:hermes"&gt;Plugins&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:browser-control:hermes"&gt;Browser control&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:83dc22d6-dd60-5d4a-ab69-73904d720370</id>
    <title>Cursor was first checked for 16 features</title>
    <updated>2026-12-25T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-d762c91a9fef" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:llms-txt-snapshot:cursor"&gt;Snapshots of llms.txt sites&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:request-retry:cursor"&gt;Retries&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:robots-txt:cursor"&gt;robots.txt&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:full-text-search:cursor"&gt;Full-text search&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:verified-quotes:cursor"&gt;Verified quotes&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:citation-drift:cursor"&gt;Drift in citations&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:computed-stars:cursor"&gt;Computed stars&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:vacuous-test-check:cursor"&gt;Check for vacuous tests&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:junit-reports:cursor"&gt;JUnit reports&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:paired-statistics:cursor"&gt;Paired statistics&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:table-import:cursor"&gt;Table import&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:json-output:cursor"&gt;JSON output&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:mcp-server:cursor"&gt;MCP server&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:lifecycle-hooks:cursor"&gt;Lifecycle hooks&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:plugins:cursor"&gt;Plugins&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:browser-control:cursor"&gt;Browser control&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:37e5f00f-d165-5b39-8199-c65dc6ec533e</id>
    <title>Codex was first checked for 6 features</title>
    <updated>2026-12-25T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-ae3480c8a3d1" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:request-retry:codex"&gt;Retries&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:json-output:codex"&gt;JSON output&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:mcp-server:codex"&gt;MCP server&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:lifecycle-hooks:codex"&gt;Lifecycle hooks&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:plugins:codex"&gt;Plugins&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:browser-control:codex"&gt;Browser control&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:faea1d73-0a7b-5c82-8b25-9d6de095a9d5</id>
    <title>Claude Code was first checked for 16 features</title>
    <updated>2026-12-25T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-d3ddf3ae386a" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:llms-txt-snapshot:claude-code"&gt;Snapshots of llms.txt sites&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:request-retry:claude-code"&gt;Retries&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:robots-txt:claude-code"&gt;robots.txt&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge unread"&gt;? Undecided&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:full-text-search:claude-code"&gt;Full-text search&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:verified-quotes:claude-code"&gt;Verified quotes&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:citation-drift:claude-code"&gt;Drift in citations&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:computed-stars:claude-code"&gt;Computed stars&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:vacuous-test-check:claude-code"&gt;Check for vacuous tests&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:junit-reports:claude-code"&gt;JUnit reports&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:paired-statistics:claude-code"&gt;Paired statistics&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:table-import:claude-code"&gt;Table import&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:json-output:claude-code"&gt;JSON output&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:mcp-server:claude-code"&gt;MCP server&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:lifecycle-hooks:claude-code"&gt;Lifecycle hooks&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:plugins:claude-code"&gt;Plugins&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td data-label="Feature"&gt;&lt;a href="index.html#cell:browser-control:claude-code"&gt;Browser control&lt;/a&gt;&lt;/td&gt;&lt;td data-label="Answer"&gt;&lt;span class="badge ships"&gt;✓ Yes (model-labelled)&lt;/span&gt;&lt;/td&gt;&lt;td data-label="Evidence"&gt;Checked by model:claude (model-labelled).&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
</feed>
<!-- feed.xml is written by `parity build`. Edits will be lost. -->
