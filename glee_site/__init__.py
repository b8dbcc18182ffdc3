"""The wiring of the site, and the apps that span games and agents."""
