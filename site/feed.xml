<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:uuid:7ebfd6b1-4e24-539b-9c51-27cb53858659</id>
  <title>parity compared with 5 other products: history</title>
  <updated>2026-12-31T00:00:00Z</updated>
  <link rel="alternate" type="text/html" href="history.html" />
  <link rel="self" type="application/atom+xml" href="feed.xml" />
  <author>
    <name>parity</name>
  </author>
  <entry>
    <id>urn:uuid:aa8956dc-e66d-5224-888a-08f7795bf790</id>
    <title>omp: Out of date → Not found (model-labelled) · MCP server</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-ee4896761d08" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of omp&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits are about connecting to MCP servers as a client.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “as an MCP server”, “mcp serve”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ec42130f-caaf-5f3f-97cb-5ceb0f1568a5</id>
    <title>omp: Out of date → Not found (model-labelled) · Table import</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-036f7ef40258" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of omp&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Its read tool can open a workbook as text; there is no import of a comparison. The other passage is about imports in code.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “comparison table”, “import CSV”, “CSV import”, “xlsx”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:3354b89c-07e5-5749-a4b3-e73dd1ccddfc</id>
    <title>omp: Out of date → Not found (model-labelled) · Verified quotes</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-ed518c88b1b4" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of omp&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits pass a search provider&amp;#x27;s citations on; none checks a quote against its source.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “citation”, “verbatim quote”, “exact quote”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:9beae2bb-4496-5435-b3ea-75bd4147be44</id>
    <title>omp: Out of date → Partly (model-labelled) · Full-text search</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-0a8ad83cffd2" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge part"&gt;◐ Partly (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;omp&amp;#x27;s documentation says that it has part of this.&lt;/p&gt;
&lt;blockquote&gt;search_tool_bm25 — BM25 over the hidden tool index; activates top matches mid-session.&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/README.md#:~:text=search_tool_bm25%20%E2%80%94%20BM25%20over%20the%20hidden%20tool%20index%3B%20activates%20top%20matches%20mid%2Dsession."&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/README.md&lt;/a&gt;&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The index is over its own tool descriptions.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;The evidence before&lt;/summary&gt;
&lt;blockquote&gt;search_tool_bm25&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/README.md#:~:text=search_tool_bm25"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/README.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:fd2aa7a7-b1c7-538a-8a59-39969d110db2</id>
    <title>omp: Out of date → Not found (model-labelled) · Snapshots of llms.txt sites</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-d6c399ec7cea" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of omp&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Its URL reader can fall back on a site&amp;#x27;s llms.txt as one document; nothing says that it fetches or keeps the listed pages.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “llms.txt”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:3f66c85c-85ce-5728-9537-f9d7295405ea</id>
    <title>omp: Not found (model-labelled) → Out of date · MCP server</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-53bfeb6a51b3" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of omp&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/docs/mcp-config.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/docs/mcp-config.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/docs/mcp-server-tool-authoring.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/docs/mcp-server-tool-authoring.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/docs/mcp-runtime-lifecycle.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/docs/mcp-runtime-lifecycle.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:3ef26440-dfdc-51de-b166-b1796c4a9c4b</id>
    <title>omp: Not found (model-labelled) → Out of date · Table import</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-e913309d3706" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of omp&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/docs/porting-from-pi-mono.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/docs/porting-from-pi-mono.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:feaac31c-66a0-5b6b-9ed9-85b1f5fc0f9d</id>
    <title>omp: Not found (model-labelled) → Out of date · Verified quotes</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-ffb87a54f1a9" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of omp&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/docs/slash-command-internals.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/docs/slash-command-internals.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:c34144a8-a0e9-557c-b066-f2523e25071a</id>
    <title>omp: Partly (model-labelled) → Out of date · Full-text search</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-c5bc62cf579b" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge part"&gt;◐ Partly (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of omp&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;blockquote&gt;search_tool_bm25&lt;/blockquote&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/README.md#:~:text=search_tool_bm25"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/README.md&lt;/a&gt;&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/docs/tools/search_tool_bm25.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/docs/tools/search_tool_bm25.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/README.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/README.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/docs/skills/authoring-extensions.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/docs/skills/authoring-extensions.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:18f292b7-8b90-59b3-b32b-1c1c8c375cc5</id>
    <title>omp: Not found (model-labelled) → Out of date · Snapshots of llms.txt sites</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-48b8e8c2c57d" />
    <content type="html">&lt;p&gt;&lt;strong&gt;omp&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of omp&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/docs/tools/read.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/docs/tools/read.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/can1357/oh-my-pi/blob/HEAD/docs/skills/authoring-extensions.md"&gt;https://github.com/can1357/oh-my-pi/blob/HEAD/docs/skills/authoring-extensions.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:da2168e4-7e37-5982-b1c5-cd8929a1b42b</id>
    <title>Hermes: Out of date → Not found (model-labelled) · Table import</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-740f7eef09e0" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Hermes&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits are tables in its own docs and file types that it can send or receive.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “comparison table”, “import CSV”, “CSV import”, “xlsx”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:5c5f7347-d2aa-54ef-bc17-2e442847ce36</id>
    <title>Hermes: Out of date → Not found (model-labelled) · Check for vacuous tests</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-f78cbd99ebd6" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Hermes&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The leads are sample prompts that run tests; none checks that a test can fail.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “mutation testing”, “vacuous”, “strawman”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:3ebe685f-c5db-5a0e-924f-90a30b381973</id>
    <title>Hermes: Out of date → Not found (model-labelled) · Computed stars</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-e9f2a0038932" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Hermes&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits are sample prompts and tables of its own features.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “competitor”, “capability matrix”, “feature matrix”, “competitive analysis”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:198b8942-75a0-5573-9910-59ecc1ba01fc</id>
    <title>Hermes: Out of date → Not found (model-labelled) · Watch by meaning</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-b0d2653f32d5" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Hermes&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits are sample scheduled prompts that report any change of a page; none keeps or reopens a finding.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “competitor monitoring”, “semantic diff”, “change detection”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:cfbbbb5a-7898-5d6a-9e36-4db599bea024</id>
    <title>Hermes: Out of date → Not found (model-labelled) · Drift in citations</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-73b09bd27033" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Hermes&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits are a sample prompt that compares a repository&amp;#x27;s own docs with its code.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “stale citation”, “documentation drift”, “docs drift”, “link rot”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:8bf94c69-79f3-5424-b7a4-b0219d38578a</id>
    <title>Hermes: Out of date → Not found (model-labelled) · Snapshots of llms.txt sites</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-d6c562ca479e" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Hermes&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Both hits are about the index of its own docs.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “llms.txt”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:fe9a4317-2c47-5ffe-850a-6e9691ab4784</id>
    <title>Hermes: Not found (model-labelled) → Out of date · Table import</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-0f1a48d662be" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Hermes&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/user-guide/features/deliverable-mode.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/user-guide/features/deliverable-mode.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/developer-guide/adding-platform-adapters.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/developer-guide/adding-platform-adapters.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/integrations/index.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/integrations/index.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:792e11ae-dc5d-5e6f-aa74-76051560d176</id>
    <title>Hermes: Not found (model-labelled) → Out of date · Check for vacuous tests</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-a8a692128e43" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Hermes&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/delegation-patterns.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/delegation-patterns.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/user-guide/messaging/webhooks.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/user-guide/messaging/webhooks.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/tips.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/tips.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ef84c2ae-319a-5189-9fd4-921664b08b10</id>
    <title>Hermes: Not found (model-labelled) → Out of date · Computed stars</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-aaabb40e1c55" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Hermes&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/automation-blueprints.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/automation-blueprints.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/developer-guide/cron-internals.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/developer-guide/cron-internals.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/daily-briefing-bot.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/daily-briefing-bot.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:e798f552-10fd-5d21-a997-30dddb3ca3a1</id>
    <title>Hermes: Not found (model-labelled) → Out of date · Watch by meaning</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-7a47a69df4e1" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Hermes&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/developer-guide/cron-internals.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/developer-guide/cron-internals.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/automate-with-cron.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/automate-with-cron.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/daily-briefing-bot.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/daily-briefing-bot.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ac228714-9d9f-5bad-a251-e75ebe87adf0</id>
    <title>Hermes: Not found (model-labelled) → Out of date · Drift in citations</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-78c9b86a53ab" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Hermes&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/automation-blueprints.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/guides/automation-blueprints.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:dd390fa6-1173-556f-879a-18de5a155fcb</id>
    <title>Hermes: Not found (model-labelled) → Out of date · Snapshots of llms.txt sites</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-ec10756dc4c7" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Hermes&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Hermes&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/index.mdx"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/index.mdx&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/user-guide/messaging/feishu.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/user-guide/messaging/feishu.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/developer-guide/plugin-llm-access.md"&gt;https://github.com/NousResearch/hermes-agent/blob/HEAD/website/docs/developer-guide/plugin-llm-access.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:86b4a6f3-68a4-5d98-9aad-4bbfc5a89481</id>
    <title>Cursor: Out of date → Not found (model-labelled) · MCP server</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-61d1f238f5cc" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Cursor&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Cursor&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits are about connecting to MCP servers, or about tools that it offers to its own agent.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “as an MCP server”, “mcp serve”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:b1735e0f-e27b-5b6c-9faa-99e0d53a2fd2</id>
    <title>Cursor: Out of date → Not found (model-labelled) · Table import</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-63254147ec63" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Cursor&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Cursor&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hit is about importing group members.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “comparison table”, “import CSV”, “CSV import”, “xlsx”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:a4203873-b90e-5d1e-a17e-34861bd22810</id>
    <title>Cursor: Out of date → Not found (model-labelled) · Check for vacuous tests</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-7228bce5fd5d" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Cursor&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Cursor&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The leads are about running tests and asking for them; none checks that a test can fail.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “mutation testing”, “vacuous”, “strawman”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:6411c79f-487d-5d68-9ab7-651cd2019494</id>
    <title>Cursor: Not found (model-labelled) → Out of date · MCP server</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-3512551bfa96" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Cursor&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Cursor&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://cursor.com/docs/mcp.md"&gt;https://cursor.com/docs/mcp.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://cursor.com/docs/cloud-agent/capabilities.md"&gt;https://cursor.com/docs/cloud-agent/capabilities.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://cursor.com/help/customization/mcp.md"&gt;https://cursor.com/help/customization/mcp.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:91729825-be02-5823-9c46-2d89ee216e59</id>
    <title>Cursor: Not found (model-labelled) → Out of date · Table import</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-43100b1a2d66" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Cursor&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Cursor&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://cursor.com/docs/enterprise/organization-groups.md"&gt;https://cursor.com/docs/enterprise/organization-groups.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://cursor.com/docs/account/teams/analytics.md"&gt;https://cursor.com/docs/account/teams/analytics.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ca9d15f8-cd6a-5adb-a691-6919c4adf69e</id>
    <title>Cursor: Not found (model-labelled) → Out of date · Check for vacuous tests</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-159d27119b1d" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Cursor&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Cursor&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://cursor.com/docs/subagents.md"&gt;https://cursor.com/docs/subagents.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://cursor.com/docs/bugbot.md"&gt;https://cursor.com/docs/bugbot.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://cursor.com/docs/agent/tools/browser.md"&gt;https://cursor.com/docs/agent/tools/browser.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:de2de23a-2b1f-554e-ba94-d126bd80a4a8</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · Table import</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-493148d69e41" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; Both hits refer to tables in its own docs.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “comparison table”, “import CSV”, “CSV import”, “xlsx”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:cd408d22-eb5f-5a1e-a4cb-8e745aa2b8dc</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · Paired statistics</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-5f40d4d14cd5" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hit is about the -p flag.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “McNemar”, “p-value”, “statistical significance”, “confidence interval”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:f4fbf4f3-a2dc-5a60-999e-12124c791adb</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · JUnit reports</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-3981f0f7f67f" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The lead is a sample hook that runs tests; it reads no report.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “JUnit”, “xUnit”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:058e21de-8f4e-51a5-94b8-ce74c4c20ee1</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · Check for vacuous tests</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-583126fd4086" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The leads are advice on asking for tests; none checks that a test can fail.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “mutation testing”, “vacuous”, “strawman”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:1d05890b-917e-5a10-9836-1fe9004ee0a5</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · Computed stars</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-8564b03addd2" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hit is a sample research prompt.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “competitor”, “capability matrix”, “feature matrix”, “competitive analysis”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:8b2e2c67-b872-52b1-af7c-989709a6679c</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · Watch by meaning</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-899c2586f1c3" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits are about picking up edits to skill files.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “competitor monitoring”, “semantic diff”, “change detection”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:2f7d871a-713d-579c-a87c-8ffc0216bc49</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · Drift in citations</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-e0c428af95b5" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hit is a sample prompt that compares a team&amp;#x27;s own docs with its merged changes.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “stale citation”, “documentation drift”, “docs drift”, “link rot”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:ca64c7c7-1a46-5597-8566-1aa3089d2e09</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · Verified quotes</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-cd2189c0ffca" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits are response fields and a sample review instruction; none checks a quote against its source.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “citation”, “verbatim quote”, “exact quote”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:bbf0a208-6520-51da-b0c2-941e2fe3153f</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · Full-text search</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-929f57c33173" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hits use the words in their everyday sense, or name hosted search services.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “full-text”, “FTS5”, “BM25”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:a278353e-9372-5dcc-9c8c-4620cc7a0030</id>
    <title>Claude Code: Out of date → Not found (model-labelled) · Snapshots of llms.txt sites</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-054381d0aa6e" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt; → &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;A search of Claude Code&amp;#x27;s documentation did not find this.&lt;/p&gt;
&lt;p&gt;&lt;strong&gt;Note:&lt;/strong&gt; The hit is the banner that points to its own index. The other passage is about how its fetcher names itself.&lt;/p&gt;
&lt;p class="aside"&gt;Searched for “llms.txt”.&lt;/p&gt;
&lt;p class="aside"&gt;Checked by model:claude (model-labelled).&lt;/p&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:600096c7-9c93-5466-bc27-12ce40dde7c0</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · Table import</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-cd46f89f79cf" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/agent-sdk/claude-code-features.md"&gt;https://code.claude.com/docs/en/agent-sdk/claude-code-features.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/agent-sdk/modifying-system-prompts.md"&gt;https://code.claude.com/docs/en/agent-sdk/modifying-system-prompts.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/memory.md"&gt;https://code.claude.com/docs/en/memory.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:cb3369dc-fe34-55fa-a1e2-868aebdafaa5</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · Paired statistics</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-b63f4e3441bb" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/agent-view.md"&gt;https://code.claude.com/docs/en/agent-view.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:871ef213-b6b8-58d2-a9e1-f7ec2a69c45d</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · JUnit reports</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-97e9beb993d0" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/hooks.md"&gt;https://code.claude.com/docs/en/hooks.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:d2a9f09e-e443-50fd-9004-0160f0353f4a</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · Check for vacuous tests</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-7a9735bb0f4d" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/common-workflows.md"&gt;https://code.claude.com/docs/en/common-workflows.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/large-codebases.md"&gt;https://code.claude.com/docs/en/large-codebases.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/goal.md"&gt;https://code.claude.com/docs/en/goal.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:a4307a7b-90eb-5d96-a9d8-3f9e1d4096e5</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · Computed stars</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-da334a6cc3ef" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/workflows.md"&gt;https://code.claude.com/docs/en/workflows.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:27aa729f-3587-5e61-8e23-f5439483a5eb</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · Watch by meaning</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-a35a34bdb06b" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/skills.md"&gt;https://code.claude.com/docs/en/skills.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/plugins-reference.md"&gt;https://code.claude.com/docs/en/plugins-reference.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:e33e0fec-9beb-5457-9360-0d1ff07166fb</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · Drift in citations</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-7710f22d4d5c" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/routines.md"&gt;https://code.claude.com/docs/en/routines.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:899aba64-fd3d-5704-a7af-ba367e41c90e</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · Verified quotes</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-cb6d74b0059d" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/code-review.md"&gt;https://code.claude.com/docs/en/code-review.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/errors.md"&gt;https://code.claude.com/docs/en/errors.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/hooks.md"&gt;https://code.claude.com/docs/en/hooks.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:bd5f367d-7bed-5cd9-9435-119563b6b9ef</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · Full-text search</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-882f1a28f9ea" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/hooks.md"&gt;https://code.claude.com/docs/en/hooks.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/desktop.md"&gt;https://code.claude.com/docs/en/desktop.md&lt;/a&gt;&lt;/p&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/fullscreen.md"&gt;https://code.claude.com/docs/en/fullscreen.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
  <entry>
    <id>urn:uuid:f736399f-f153-5807-9a1e-a1d8fbc7b878</id>
    <title>Claude Code: Not found (model-labelled) → Out of date · Snapshots of llms.txt sites</title>
    <updated>2026-12-31T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="history.html#change-c6572b66d608" />
    <content type="html">&lt;p&gt;&lt;strong&gt;Claude Code&lt;/strong&gt; &lt;span class="badge no"&gt;✕ Not found (model-labelled)&lt;/span&gt; → &lt;span class="badge stale"&gt;↻ Out of date&lt;/span&gt;&lt;/p&gt;
&lt;p&gt;The last check of Claude Code&amp;#x27;s documentation no longer holds, so the answer may have changed.&lt;/p&gt;
&lt;details&gt;&lt;summary&gt;What was new, and possibly about this&lt;/summary&gt;
&lt;p class="source"&gt;&lt;a href="https://code.claude.com/docs/en/overview.md"&gt;https://code.claude.com/docs/en/overview.md&lt;/a&gt;&lt;/p&gt;
&lt;/details&gt;</content>
  </entry>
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
