{
  lib,
  step,
  repo,
  vendor,
  schemas,
  ...
}:
let
  languages = repo.names "web/locales/(.*)\\.json";
  shared = repo.under "web/lib" // repo.under "web/locales";

  icons = step {
    name = "icons";
    files = repo.under "web/icons" // repo.pick [ "web/theme.json" ];
    run = repo.each "svgo" (repo.names "web/icons/(.*)\\.svg");
  };

  page =
    name:
    step {
      name = "page-${name}";
      inherit (repo) env;
      files = shared // repo.pick [ "web/pages/${name}.ts" ];
      uses = [
        vendor.npm
        icons
      ];
      run = repo.each "esbuild" (map (language: "${name}.${language}") languages);
    };
in
lib.genAttrs (repo.names "web/pages/(.*)\\.ts") page
// {
  typecheck = step {
    name = "typecheck";
    files = repo.under "web";
    uses = [
      vendor.npm
      schemas.messages
    ];
    run = repo.each "tsc" (repo.matching "web/.*\\.ts");
  };
}
