"""`make bench`: cardgen beside protograf and a bare ReportLab script."""
