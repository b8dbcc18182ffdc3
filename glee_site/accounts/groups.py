from django.contrib.auth.models import Group, Permission

RESEARCHERS = "Researchers"


def install_groups() -> None:
    group, created = Group.objects.get_or_create(name=RESEARCHERS)
    if created:
        group.permissions.add(Permission.objects.get(codename="view_match"))
