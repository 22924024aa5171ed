<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://fern.example/docs/jobs.html</loc></url>
<url><loc>https://fern.example/docs/vaults.html</loc></url>
<url><loc>https://fern.example/docs/storage.html</loc></url>
<url><loc>https://fern.example/docs/billing.html</loc></url>
<url><loc>https://fern.example/blog/spring.html</loc></url>
</urlset>
