from tests.benchmarks.exports import ROOT, through_the_admin
from tests.support.site import Site


def test_a_large_export_is_written_by_a_child_and_downloaded_whole(tmp_path):
    figures = through_the_admin(Site(tmp_path, PYTHONPATH=str(ROOT)), 40, idle_moves=4)
    assert figures["admin: child's peak, MB"] > 0
    assert figures["admin: file, MB"] > 0
