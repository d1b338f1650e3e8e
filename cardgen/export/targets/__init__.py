"""One module a target, each with `plan(request: ExportRequest) -> ExportPlan`."""

# Each target, with the options that it alone understands.
TARGETS: dict[str, tuple[str, ...]] = {
    "png": ("dpi", "bleed"),
    "tts": ("base_url",),
    "gamecrafter": (),
    "mpc": (),
    "drivethru": ("profile",),
    "grid": (),
    "showcase": ("card",),
    "web": (),
}
