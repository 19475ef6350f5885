{
  lib,
  step,
  repo,
  vendor,
  schemas,
  ...
}:
let
  service =
    name:
    step {
      inherit name;
      inherit (repo) env;
      files =
        repo.under "services/common"
        // repo.under "services/${name}"
        // repo.pick [ "services/conftest.py" ];
      uses = [
        vendor.pip
        schemas.messages
        schemas.database
      ];
      run = [
        [
          "wheel"
          name
        ]
      ]
      ++ repo.each "pytest" (repo.matching "services/${name}/test_.*\\.py");
    };
in
lib.genAttrs (repo.names "services/([^/]+)/README.md") service
