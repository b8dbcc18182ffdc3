from typing import Any

from django.contrib.auth.models import Group, Permission

from glee_site.accounts.models import User

RESEARCHERS = "Researchers"


def install_groups() -> None:
    group, created = Group.objects.get_or_create(name=RESEARCHERS)
    if created:
        group.permissions.add(Permission.objects.get(codename="view_match"))


def admit_researchers(instance: User | Group, action: str, pk_set: set[int], **kwargs: Any) -> None:
    """Joining the group is enough to get into the admin, which Django opens only to staff."""
    if action != "post_add":
        return
    if isinstance(instance, Group):
        if instance.name == RESEARCHERS:
            User.objects.filter(pk__in=pk_set).update(is_staff=True)
    elif Group.objects.filter(pk__in=pk_set, name=RESEARCHERS).exists():
        instance.is_staff = True
        instance.save(update_fields=["is_staff"])
