{
  lib,
  step,
  repo,
  vendor,
  schemas,
  ...
}:
let
  test =
    path:
    let
      imported =
        module:
        map (name: "services/${builtins.replaceStrings [ "." ] [ "/" ] name}.py") (
          repo.find "from ([a-z_.]+) import" repo.files.${module}
        );
      files = repo.stripped "#" (repo.closure [ path ] imported) // {
        "services/conftest.py" = repo.join (
          builtins.filter (
            fixture:
            lib.any (word: lib.hasInfix word fixture) (
              [
                "autouse"
                "import"
              ]
              ++ map (name: "def ${name}") (repo.find "[(]([a-z]+)[)]:" repo.files.${path})
            )
          ) (repo.blocks "#" repo.files."services/conftest.py")
        );
      };
      text = repo.textOf files;
    in
    step {
      name = path;
      inherit files;
      env = repo.envFor [ ] text;
      uses =
        repo.named vendor.pip "\nimport ([a-z]+)" "\n${text}"
        ++ schemas.messages text
        ++ schemas.database text;
      run = [
        [
          "pytest"
          path
        ]
      ];
    };

  service =
    name:
    step {
      inherit name;
      env = { inherit (repo.env) BUILD_VERSION; };
      files = repo.under "services/${name}";
      run = [
        [
          "wheel"
          name
        ]
      ];
    }
    // {
      checks = map test (repo.matching "services/${name}/test_.*\\.py");
    };
in
lib.genAttrs (repo.names "services/([^/]+)/README.md") service
