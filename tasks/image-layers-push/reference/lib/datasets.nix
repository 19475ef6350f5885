{
  lib,
  pkgs,
  build,
  sources,
  ...
}:
{
  # The files of data/ whose names match.
  files =
    pattern:
    lib.filter (file: lib.match ".*(${pattern}).*" file.name != null) (sources.files [ "data" ]);

  shares =
    from:
    map (
      part:
      build.extract {
        name = "${from.name}-${part}";
        inherit from;
        keep = lib.hasSuffix part;
      }
    );
}
