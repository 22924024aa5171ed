<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:uuid:7ebfd6b1-4e24-539b-9c51-27cb53858659</id>
  <title>parity compared with 5 other products: history</title>
  <updated>2026-12-26T00:00:00Z</updated>
  <link rel="alternate" type="text/html" href="history.html" />
  <link rel="self" type="application/atom+xml" href="feed.xml" />
  <author>
    <name>parity</name>
  </author>
  <entry>
    <id>urn:uuid:e8c2a8f8-6b62-596e-935c-26e4474e903f</id>
    <title>Claude Code was first checked for 1 feature</title>
    <updated>2026-12-26T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-ac0bc761edba" />
    <content type="html">&lt;details&gt;&lt;summary&gt;The answers&lt;/summary&gt;
&lt;div class="list" tabindex="0"&gt;&lt;table&gt;&lt;thead&gt;&lt;tr&gt;&lt;th scope="col"&gt;Feature&lt;/th&gt;&lt;th scope="col"&gt;Answer&lt;/th&gt;&lt;th scope="col"&gt;Evidence&lt;/th&gt;&lt;/tr&gt;&lt;/thead&gt;&lt;tbody&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:watch-by-meaning:claude-code"&gt;Reopens a finding that a product lacks a feature when its docs gain a passage close in meaning.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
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
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:watch-by-meaning:cursor"&gt;Reopens a finding that a product lacks a feature when its docs gain a passage close in meaning.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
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
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:watch-by-meaning:hermes"&gt;Reopens a finding that a product lacks a feature when its docs gain a passage close in meaning.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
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
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:watch-by-meaning:omp"&gt;Reopens a finding that a product lacks a feature when its docs gain a passage close in meaning.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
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
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:llms-txt-snapshot:claude-code"&gt;Stores a dated copy of every page that a site&amp;#x27;s llms.txt lists.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:request-retry:claude-code"&gt;Tries a network request again by itself after a passing fault.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:robots-txt:claude-code"&gt;Obeys a site&amp;#x27;s robots.txt when it fetches pages.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge unread"&gt;? Not checked&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:full-text-search:claude-code"&gt;Searches text that it has stored, through a local full-text index.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:verified-quotes:claude-code"&gt;Refuses to record a citation whose quote is not in the stored source.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:citation-drift:claude-code"&gt;Flags a recorded claim when the sentence that it cites changes on a third party&amp;#x27;s site.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:computed-stars:claude-code"&gt;Works out from evidence which capabilities a product has and its competitors lack.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:vacuous-test-check:claude-code"&gt;Finds tests that still pass when the code under test is hollowed out.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:junit-reports:claude-code"&gt;Takes test outcomes from a JUnit XML report.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:paired-statistics:claude-code"&gt;Tests whether two products&amp;#x27; results on the same tasks differ significantly.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:table-import:claude-code"&gt;Imports a feature comparison table from CSV or a spreadsheet.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:json-output:claude-code"&gt;Prints a command&amp;#x27;s result as JSON for scripts.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:mcp-server:claude-code"&gt;Runs as an MCP server, so that another agent can use it.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:lifecycle-hooks:claude-code"&gt;Runs the user&amp;#x27;s own scripts at set points of its work.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:plugins:claude-code"&gt;Can be extended with installable plugins.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:browser-control:claude-code"&gt;Drives a real browser, so it can use pages that a script draws.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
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
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:request-retry:codex"&gt;Tries a network request again by itself after a passing fault.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:json-output:codex"&gt;Prints a command&amp;#x27;s result as JSON for scripts.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:mcp-server:codex"&gt;Runs as an MCP server, so that another agent can use it.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:lifecycle-hooks:codex"&gt;Runs the user&amp;#x27;s own scripts at set points of its work.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:plugins:codex"&gt;Can be extended with installable plugins.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:browser-control:codex"&gt;Drives a real browser, so it can use pages that a script draws.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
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
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:llms-txt-snapshot:cursor"&gt;Stores a dated copy of every page that a site&amp;#x27;s llms.txt lists.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:request-retry:cursor"&gt;Tries a network request again by itself after a passing fault.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:robots-txt:cursor"&gt;Obeys a site&amp;#x27;s robots.txt when it fetches pages.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:full-text-search:cursor"&gt;Searches text that it has stored, through a local full-text index.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:verified-quotes:cursor"&gt;Refuses to record a citation whose quote is not in the stored source.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:citation-drift:cursor"&gt;Flags a recorded claim when the sentence that it cites changes on a third party&amp;#x27;s site.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:computed-stars:cursor"&gt;Works out from evidence which capabilities a product has and its competitors lack.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:vacuous-test-check:cursor"&gt;Finds tests that still pass when the code under test is hollowed out.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:junit-reports:cursor"&gt;Takes test outcomes from a JUnit XML report.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:paired-statistics:cursor"&gt;Tests whether two products&amp;#x27; results on the same tasks differ significantly.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:table-import:cursor"&gt;Imports a feature comparison table from CSV or a spreadsheet.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:json-output:cursor"&gt;Prints a command&amp;#x27;s result as JSON for scripts.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:mcp-server:cursor"&gt;Runs as an MCP server, so that another agent can use it.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:lifecycle-hooks:cursor"&gt;Runs the user&amp;#x27;s own scripts at set points of its work.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:plugins:cursor"&gt;Can be extended with installable plugins.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:browser-control:cursor"&gt;Drives a real browser, so it can use pages that a script draws.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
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
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:llms-txt-snapshot:hermes"&gt;Stores a dated copy of every page that a site&amp;#x27;s llms.txt lists.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:request-retry:hermes"&gt;Tries a network request again by itself after a passing fault.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:robots-txt:hermes"&gt;Obeys a site&amp;#x27;s robots.txt when it fetches pages.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:full-text-search:hermes"&gt;Searches text that it has stored, through a local full-text index.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:verified-quotes:hermes"&gt;Refuses to record a citation whose quote is not in the stored source.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:citation-drift:hermes"&gt;Flags a recorded claim when the sentence that it cites changes on a third party&amp;#x27;s site.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:computed-stars:hermes"&gt;Works out from evidence which capabilities a product has and its competitors lack.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:vacuous-test-check:hermes"&gt;Finds tests that still pass when the code under test is hollowed out.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:junit-reports:hermes"&gt;Takes test outcomes from a JUnit XML report.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:paired-statistics:hermes"&gt;Tests whether two products&amp;#x27; results on the same tasks differ significantly.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:html-export:hermes"&gt;Writes its results as an HTML file that can be shared.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:table-import:hermes"&gt;Imports a feature comparison table from CSV or a spreadsheet.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:json-output:hermes"&gt;Prints a command&amp;#x27;s result as JSON for scripts.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:mcp-server:hermes"&gt;Runs as an MCP server, so that another agent can use it.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:lifecycle-hooks:hermes"&gt;Runs the user&amp;#x27;s own scripts at set points of its work.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:plugins:hermes"&gt;Can be extended with installable plugins.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:browser-control:hermes"&gt;Drives a real browser, so it can use pages that a script draws.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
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
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:llms-txt-snapshot:omp"&gt;Stores a dated copy of every page that a site&amp;#x27;s llms.txt lists.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:request-retry:omp"&gt;Tries a network request again by itself after a passing fault.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:robots-txt:omp"&gt;Obeys a site&amp;#x27;s robots.txt when it fetches pages.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:full-text-search:omp"&gt;Searches text that it has stored, through a local full-text index.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge part"&gt;◐ Partly&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:verified-quotes:omp"&gt;Refuses to record a citation whose quote is not in the stored source.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:citation-drift:omp"&gt;Flags a recorded claim when the sentence that it cites changes on a third party&amp;#x27;s site.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:computed-stars:omp"&gt;Works out from evidence which capabilities a product has and its competitors lack.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:vacuous-test-check:omp"&gt;Finds tests that still pass when the code under test is hollowed out.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:junit-reports:omp"&gt;Takes test outcomes from a JUnit XML report.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:paired-statistics:omp"&gt;Tests whether two products&amp;#x27; results on the same tasks differ significantly.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:html-export:omp"&gt;Writes its results as an HTML file that can be shared.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:table-import:omp"&gt;Imports a feature comparison table from CSV or a spreadsheet.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:json-output:omp"&gt;Prints a command&amp;#x27;s result as JSON for scripts.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:mcp-server:omp"&gt;Runs as an MCP server, so that another agent can use it.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge no"&gt;✕ Not found&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:lifecycle-hooks:omp"&gt;Runs the user&amp;#x27;s own scripts at set points of its work.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:plugins:omp"&gt;Can be extended with installable plugins.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;&lt;a href="index.html#cell:browser-control:omp"&gt;Drives a real browser, so it can use pages that a script draws.&lt;/a&gt;&lt;/td&gt;&lt;td&gt;&lt;span class="badge ships"&gt;✓ Yes&lt;/span&gt;&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/tbody&gt;&lt;/table&gt;&lt;/div&gt;
&lt;/details&gt;</content>
  </entry>
</feed>
<!-- feed.xml is written by `parity build`. Edits will be lost. -->
