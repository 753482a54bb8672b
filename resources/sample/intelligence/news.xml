<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0">
  <channel>
    <title>Sample Security News</title>
    <link>https://news.example</link>
    <description>Fictional news for the sample workspace.</description>
    <item>
      <title>Ferrywork patches an exploited upload flaw</title>
      <link>https://news.example/1</link>
      <pubDate>Sun, 20 Dec 2026 16:30:00 GMT</pubDate>
      <description>Ferrywork has released a fix for CVE-2099-1010, which attackers use to place the Reedpipe web shell.</description>
    </item>
    <item>
      <title>Slate Heron returns to university networks</title>
      <link>https://news.example/2</link>
      <pubDate>Thu, 03 Dec 2026 08:15:00 GMT</pubDate>
      <description>Slate Heron, also tracked as Grey Wader, targets universities in Germany with lure messages.</description>
    </item>
  </channel>
</rss>
