"""The admin's pages for the terms of ranked play, and for seasons."""

import codecs
from dataclasses import fields
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.http import content_disposition_header

from games.cells import csv_line
from games.models import RankedPlay, Season
from games.ratings.boards import Entry
from games.ratings.seasons import final_rows, state_of
from games.rules.registry import game_choices

_COLUMNS = ["board", "rank", *(field.name for field in fields(Entry))]


@admin.register(RankedPlay)
class RankedPlayAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        terms, _ = RankedPlay.objects.get_or_create(pk=1)
        return redirect("admin:games_rankedplay_change", terms.pk)


class SeasonForm(forms.ModelForm):  # type: ignore[type-arg]
    games = forms.MultipleChoiceField(
        choices=game_choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="None chosen: every ranked game.",
    )

    class Meta:
        model = Season
        fields = [
            "name",
            "slug",
            "opens_at",
            "closes_at",
            "games",
            "turn_seconds",
            "most_games",
            "gates_play",
        ]
        help_texts = {
            "opens_at": "In UTC.",
            "closes_at": "In UTC. Once this time has passed, the board is frozen for good.",
        }

    def clean(self) -> dict[str, Any]:
        opens, closes = self.cleaned_data.get("opens_at"), self.cleaned_data.get("closes_at")
        if opens and closes:
            others = Season.objects.exclude(pk=self.instance.pk)
            if closes <= opens:
                self.add_error("closes_at", "A season must close after it opens.")
            elif other := others.filter(opens_at__lt=closes, closes_at__gt=opens).first():
                dates = f"{other.opens_at:%Y-%m-%d %H:%M} to {other.closes_at:%Y-%m-%d %H:%M} UTC"
                self.add_error(None, f"These dates overlap with {other}, which runs {dates}.")
        return self.cleaned_data


@admin.register(Season)
class SeasonAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = SeasonForm
    list_display = ["name", "state", "opens_at", "closes_at", "played_in", "gates_play"]
    prepopulated_fields = {"slug": ["name"]}

    def state(self, season: Season) -> str:
        return state_of(season)

    @admin.display(description="games")
    def played_in(self, season: Season) -> str:
        titles = [title for game, title in game_choices() if game in season.games]
        return ", ".join(titles) or "Every ranked game"

    def view_on_site(self, season: Season) -> str:
        return reverse("board", query={"season": season.slug})

    def get_readonly_fields(self, request: HttpRequest, obj: Season | None = None) -> list[str]:
        is_frozen = obj is not None and obj.final_board is not None
        return ["opens_at", "closes_at", "games", "played_in"] if is_frozen else []

    def get_fields(self, request: HttpRequest, obj: Season | None = None) -> list[Any]:
        is_frozen = bool(self.get_readonly_fields(request, obj))
        names = SeasonForm.Meta.fields
        return ["played_in" if is_frozen and name == "games" else name for name in names]

    def get_urls(self) -> list[URLPattern]:
        export = self.admin_site.admin_view(self.export)
        route = path("<int:pk>/board.<slug:extension>", export, name="games_season_export")
        return [route, *super().get_urls()]

    def export(self, request: HttpRequest, pk: int, extension: str) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        season = get_object_or_404(Season, pk=pk, final_board__isnull=False)
        rows = final_rows(season)
        if extension == "csv":
            lines = map(csv_line, [_COLUMNS, *(row.values() for row in rows)])
            # The mark tells a spreadsheet that names are in UTF-8.
            response = HttpResponse(codecs.BOM_UTF8 + b"".join(lines), "text/csv; charset=utf-8")
        elif extension == "json":
            facts = ("name", "slug", "opens_at", "closes_at", "games")
            about = {fact: getattr(season, fact) for fact in facts}
            response = JsonResponse({"season": about, "standings": rows})
        else:
            raise Http404("A board is exported as csv or json.")
        name = f"{season.slug}.{extension}"
        response["Content-Disposition"] = content_disposition_header(True, name) or ""
        return response
