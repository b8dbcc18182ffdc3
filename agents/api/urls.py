from django.urls import path, re_path

from agents.api.errors import no_such_route
from agents.api.routes import api

urlpatterns = [path("", api.urls), re_path("", no_such_route)]
