import secrets

from glee_site.accounts.models import User


def create_first_admin() -> tuple[str, str] | None:
    """The username and random password of a new admin, if the site has none."""
    if User.objects.filter(is_superuser=True).exists():
        return None
    username = "admin"
    if User.objects.filter(username__iexact=username).exists():
        username = f"admin-{secrets.token_hex(2)}"
    password = secrets.token_hex(10)
    User.objects.create_superuser(username, password=password)
    return username, password
