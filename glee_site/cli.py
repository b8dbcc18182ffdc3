"""The ``glee-site`` command, which is also ``manage.py``."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from glee_site.checks import foreign_agents_package


def main() -> None:
    # Another project's settings module in the environment must not be picked up.
    os.environ["DJANGO_SETTINGS_MODULE"] = "glee_site.settings"
    if clash := foreign_agents_package():
        sys.exit(f"glee-site: {clash}")
    try:
        import_module("glee_site.settings")
    except ImproperlyConfigured as error:
        sys.exit(f"glee-site: {error}")
    execute_from_command_line()
