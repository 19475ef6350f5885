{
  lib,
  step,
  repo,
  vendor,
  schemas,
  ...
}:
with repo;
let
  imported =
    module:
    map (name: "services/${replaceString "." "/" name}.py") (
      grab "from ([^ ]+\\.[^ ]+) import.*" (linesOf module)
    );

  pytest =
    path:
    let
      found = blocks "#" (closure [ path ] imported ++ [ "services/conftest.py" ]);
      definition = "(.*\n)?def ${word}.*";
      text = reachable definition (map (
        block: concatStringsSep "\n" (cut "\n *\"\"\"[^\n]*\n" block)
      ) found) (toString (grab definition (keep ".*(def test_|autouse).*" found)));
      packages = sorted (unique (grab "import ${word}.*" (concatMap lines found)));
    in
    task "pytest" path (mentioned env text)
      (
        map vendor.pip packages ++ schemas.messages text ++ map schemas.database (find "FROM ${word}" text)
      )
      {
        ${path} = text;
        "services/conftest.py" = concatMapStrings (name: "import ${name}\n") packages;
      };

  service =
    name:
    {
      product = task "wheel" name (mentioned env "BUILD_VERSION") [ ] (
        pick (omit ".*/test_.*" (matching "services/${name}/.*"))
      );
    }
    // genAttrs (repo.matching "services/${name}/test_.*\\.py") pytest;
in
lib.genAttrs (repo.names "services/([^/]+)/README.md") service
