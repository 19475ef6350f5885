let
  root = ../.;

  relative = path: builtins.substring (builtins.stringLength (toString root) + 1) (-1) path;
  hasPrefix = prefix: text: builtins.substring 0 (builtins.stringLength prefix) text == prefix;
  isNoise =
    path:
    builtins.match ".*(~|\\.swp|\\.nix)" path != null
    || builtins.elem (baseNameOf path) [
      "README.md"
      "tests"
    ];
in
{
  # The repository, cut down to these files and folders.
  only =
    wanted:
    builtins.filterSource (
      path: type:
      !isNoise path
      && builtins.any (
        entry: hasPrefix entry (relative path) || type == "directory" && hasPrefix (relative path) entry
      ) wanted
    ) root;
}
