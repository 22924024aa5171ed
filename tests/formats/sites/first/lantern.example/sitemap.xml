<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://lantern.example/docs/backups.html</loc></url>
<url><loc>https://lantern.example/docs/plans.html</loc></url>
<url><loc>https://lantern.example/docs/billing.html</loc></url>
<url><loc>https://lantern.example/docs/careers.html</loc></url>
</urlset>
